import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { QUALITY_CHOICES } from '../../shell/settings';
import { RENDERER_IDS, RENDERERS } from '../../shell/stage/renderers';
import { Choice } from '../../shell/ui/fields';
import { FileButton } from '../../shell/ui/file-button';
import { DEFAULT_CHOICES } from '../choices';
import { SIZES } from '../contender';
import { distinct } from '../findings';
import { SCENES } from '../scenes';
import type { LabProps } from './page';

const LENGTHS = [20, DEFAULT_CHOICES.seconds, 120, 300];

interface TogglesProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly options: readonly (readonly [value: Value, label: string])[];
  readonly onChoose: (values: Value[]) => void;
}

/** A row of buttons of which any number are chosen. */
function Toggles<Value>({ label, values, options, onChoose }: TogglesProps<Value>): JSX.Element {
  const id = useId();
  const toggle = (pressed: Value): void =>
    onChoose(options.map(([value]) => value).filter((value) => values.includes(value) !== (value === pressed)));
  return (
    <div class="field">
      <span id={id}>{label}</span>
      <fieldset class="options toggles" aria-labelledby={id}>
        {options.map(([value, text]) => (
          <button key={text} type="button" aria-pressed={values.includes(value)} onClick={() => toggle(value)}>
            {text}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function Comparison({ lab }: LabProps): JSX.Element {
  const forget = (): void => {
    lab.earlier.value = undefined;
  };
  return lab.earlier.value ? (
    <button type="button" onClick={forget}>
      Close earlier run
    </button>
  ) : (
    <FileButton label="Earlier run" onFile={(file) => lab.loadEarlier(file)}>
      Load earlier run
    </FileButton>
  );
}

export function Controls({ lab }: LabProps): JSX.Element {
  const { scenes, renderers, quality, size, seconds } = lab.choices.value;
  const canRun = scenes.length > 0 && renderers.length > 0;
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => start.current?.focus({ preventScroll: true }), []);
  return (
    <section class="box" aria-label="What to measure">
      <Toggles
        label="Scenes"
        values={scenes}
        options={SCENES.map(({ id, title }) => [id, title])}
        onChoose={(chosen) => lab.choose({ scenes: chosen })}
      />
      <Toggles
        label="Renderers"
        values={renderers}
        options={RENDERER_IDS.map((id) => [id, RENDERERS[id].label])}
        onChoose={(chosen) => lab.choose({ renderers: chosen })}
      />
      <Choice
        label="Quality"
        value={quality}
        options={QUALITY_CHOICES.map((choice) => [choice, choice])}
        onChoose={(chosen) => lab.choose({ quality: chosen })}
      />
      <Choice
        label="Size"
        value={size}
        options={SIZES.map((choice) => [choice, choice.replace('x', '×')])}
        onChoose={(chosen) => lab.choose({ size: chosen })}
      />
      <Choice
        label="Time"
        value={seconds}
        options={distinct([...LENGTHS, seconds]).map((length) => [length, `${length} s`])}
        onChoose={(chosen) => lab.choose({ seconds: chosen })}
      />
      <div class="row">
        <button ref={start} type="button" class="primary" disabled={!canRun} onClick={() => lab.run()}>
          Run benchmark
        </button>
        <Comparison lab={lab} />
        <p class="prose">
          {canRun ? 'Keep this tab in view while it runs.' : 'Choose at least one scene and one renderer.'}
        </p>
      </div>
    </section>
  );
}
