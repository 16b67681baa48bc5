import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** Names the file to a screen reader. */
  readonly label: string;
  readonly onFile: (file: File) => unknown;
  readonly children: ComponentChildren;
}

/** A button that opens the browser's file picker. */
export function FileButton({ label, onFile, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
    if (file) onFile(file);
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" aria-label={label} hidden onChange={({ currentTarget }) => take(currentTarget)} />
    </>
  );
}
