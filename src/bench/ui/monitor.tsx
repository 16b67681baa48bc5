import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rendererName, trialName } from '../names';
import type { OwnContender } from '../own-renderers';
import type { LabProps } from './page';
import { colorOf } from './palette';

function Screen({ contender: { id, canvas }, lab }: LabProps & { contender: OwnContender }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.append(canvas), [canvas]);
  const name = rendererName(id);
  return (
    <figure class={lab.drawing.value === id ? 'drawing' : undefined} style={{ '--accent': colorOf(id) }}>
      <div ref={frame} role="img" aria-label={`The scene, drawn in ${name}`} />
      <figcaption>{name}</figcaption>
    </figure>
  );
}

/** The run in progress. Nothing here is animated, so that the page takes no time from what is being timed. */
export function Monitor({ lab }: LabProps): JSX.Element {
  const progress = lab.progress.value;
  const cancel = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    cancel.current?.focus();
    cancel.current?.closest('section')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section class="box" aria-label="Run in progress">
      <div class="row spaced">
        <h2 aria-live="polite">
          {progress ? trialName({ scene: progress.scene.id, count: progress.count }) : 'Starting'}
        </h2>
        <button ref={cancel} type="button" onClick={() => lab.stop('The run was cancelled.')}>
          Cancel
        </button>
      </div>
      <progress aria-label="Progress" value={progress?.done ?? 0} />
      <div class="screens">
        {lab.onShow.value.map((contender) => (
          <Screen key={contender.id} contender={contender} lab={lab} />
        ))}
      </div>
      <p class="prose">The renderers take turns and draw as fast as they can, so the picture jumps.</p>
    </section>
  );
}
