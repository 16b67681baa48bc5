import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { choose } from '../storage/saved-settings';
import '../styles/fields.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: string])[];
  /** Fills the width, with the label left to screen readers. */
  readonly tabs?: boolean;
  readonly onChoose: (value: Value) => void;
}

/** A row of buttons of which one is chosen. */
export function Choice<Value>({ label, value, options, tabs, onChoose }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class={tabs ? 'tabs' : 'field'}>
      <span id={id} class={tabs ? 'unseen' : undefined}>
        {label}
      </span>
      <fieldset class="options" aria-labelledby={id}>
        {options.map(([option, text]) => (
          <button key={text} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
            {text}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

interface SettingProps<Value> {
  readonly label: string;
  readonly setting: Signal<Value>;
}

/** A Choice that reads and writes a signal. */
export function Setting<Value>({
  setting,
  ...rest
}: SettingProps<Value> & Pick<ChoiceProps<Value>, 'options'>): JSX.Element {
  return <Choice {...rest} value={setting.value} onChoose={(value) => choose(setting, value)} />;
}

export const OFF_ON = [
  [false, 'Off'],
  [true, 'On'],
] as const;

interface RangeProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly value: number;
  /** The value as people should see and hear it. */
  readonly text: string;
  /** How many steps an arrow key or a pad moves it. */
  readonly nudge?: number;
  readonly onSlide: (value: number) => void;
  /** Called when the slider is let go. */
  readonly onSettle?: () => void;
}

export function Range({ label, text, nudge, onSlide, onSettle, ...scale }: RangeProps): JSX.Element {
  const { min, max, value } = scale;
  return (
    <label class="field">
      <span>{label}</span>
      <span class="slider">
        <input
          type="range"
          {...scale}
          data-nudge={nudge}
          aria-valuetext={text}
          onChange={onSettle}
          style={{ '--filled': `${(100 * (value - min)) / (max - min)}%` }}
          onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{text}</span>
      </span>
    </label>
  );
}

/** A slider for a share from 0 to 1. */
export function Slider({ label, setting }: SettingProps<number>): JSX.Element {
  const percent = Math.round(setting.value * 100);
  const slide = (value: number): void => {
    setting.value = value / 100;
  };
  return <Range label={label} min={0} max={100} step={5} value={percent} text={`${percent}%`} onSlide={slide} />;
}
