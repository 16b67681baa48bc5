import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FileButton } from '../ui/file-button';
import { MAX_MEGABYTES } from './open-file';

interface Props {
  readonly name: string | undefined;
  /** Resolves to the reason, if the file is refused. */
  readonly onFile: (file: File) => Promise<string | undefined>;
}

/** Takes a file from a picker, or from a drop anywhere in the window. */
export function FileDrop({ name, onFile }: Props): JSX.Element {
  const zone = useRef<HTMLDivElement>(null);
  const queue = useRef(Promise.resolve());
  const [dragging, setDragging] = useState(false);
  const [opening, setOpening] = useState(false);
  const [problem, setProblem] = useState<string>();

  // Files open in turn, so that the name shown is always that of the clip that was loaded last.
  const take = (file: File | undefined): void => {
    if (!file) return;
    zone.current?.scrollIntoView({ block: 'center' });
    queue.current = queue.current.then(async () => {
      setOpening(true);
      setProblem(undefined);
      setProblem(await onFile(file));
      setOpening(false);
    });
  };

  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      // Left alone, the browser would leave the arcade to show the file.
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer?.files[0]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);

  return (
    <div ref={zone} class={dragging ? 'drop dragging' : 'drop'}>
      <FileButton label="Audio file" onFile={take}>
        Choose a file
      </FileButton>
      <p class="prose" role="status">
        {opening ? 'Opening…' : name && <strong>{name}</strong>}
        {!opening && !name && `Or drop one here, up to ${MAX_MEGABYTES} MB. It never leaves your browser.`}
      </p>
      <p class="prose warning" role="alert">
        {problem}
      </p>
    </div>
  );
}
