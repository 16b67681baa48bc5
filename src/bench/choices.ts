import { flagReader, oneOf, wholeNumber } from '../shell/flags';
import { QUALITY_CHOICES, type QualityChoice } from '../shell/settings';
import { RENDERER_IDS, type RendererId } from '../shell/stage/renderers';
import { DEFAULT_SIZE, type Size } from './contender';
import { listOf, SIZE } from './flag-kinds';
import { SCENES } from './scenes';

/** What a run measures. Each field is also a flag in the page's address. */
export interface Choices {
  readonly scenes: readonly string[];
  readonly renderers: readonly RendererId[];
  readonly quality: QualityChoice;
  readonly size: Size;
  /** The time that the whole run aims to take. */
  readonly seconds: number;
}

export const DEFAULT_CHOICES: Choices = {
  scenes: SCENES.map(({ id }) => id),
  renderers: RENDERER_IDS,
  quality: 'auto',
  size: DEFAULT_SIZE,
  seconds: 40,
};

const MOST_SECONDS = 1800;

/** Adds a sentence to `problems` for each bad value, and uses the default in its place. */
export function parseChoices(query: string, problems: string[]): Choices {
  const flag = flagReader(query, problems);
  const renderers = listOf(oneOf(RENDERER_IDS));
  return {
    scenes: flag('scenes', listOf(oneOf(DEFAULT_CHOICES.scenes))) ?? DEFAULT_CHOICES.scenes,
    // The arcade's own flag is singular, and people carry it over.
    renderers: flag('renderers', renderers) ?? flag('renderer', renderers) ?? DEFAULT_CHOICES.renderers,
    quality: flag('quality', oneOf(QUALITY_CHOICES)) ?? DEFAULT_CHOICES.quality,
    size: flag('size', SIZE) ?? DEFAULT_CHOICES.size,
    seconds: flag('seconds', wholeNumber(1, MOST_SECONDS)) ?? DEFAULT_CHOICES.seconds,
  };
}

/** The shortest query that gives these choices. An empty list cannot be run, and is left out. */
export function toQuery(choices: Choices): string {
  return (Object.keys(DEFAULT_CHOICES) as (keyof Choices)[])
    .filter((name) => !['', String(DEFAULT_CHOICES[name])].includes(String(choices[name])))
    .map((name) => `${name}=${choices[name]}`)
    .join('&');
}
