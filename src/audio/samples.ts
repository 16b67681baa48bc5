import type { Drum, Instrument, Music, Part } from '../core/music';
import type { Effect } from '../core/sound';
import { hertzOf, rateOf } from './harmony';
import { type Note, type Score, STEPS_PER_BEAT } from './score';
import { renderLayers, renderNote } from './synthesis';

/** An instrument is sampled this many semitones apart, and the notes between are played faster or slower. */
const SAMPLE_SPACING = 6;
/** Samples are longer than their longest note by this much, to allow for a higher pitch or a slower tempo. */
const LENGTH_MARGIN = 1.3;
/** Without sustain, nothing is left after this many decays. */
const DECAYS_TO_SILENCE = 1.5;

/** A sound that is ready to play. */
export interface Sample {
  readonly buffer: AudioBuffer;
  readonly rate: number;
}

/** Samples by pitch. An effect or a drum has one, at pitch 0. */
type Shelf = Map<number, Slot>;

interface Slot {
  readonly rendering: Promise<void>;
  buffer?: AudioBuffer;
}

const sampledPitch = (pitch: number): number => Math.round(pitch / SAMPLE_SPACING) * SAMPLE_SPACING;

/** Renders sounds ahead of need, one at a time so that no frame waits for more than one to be set up. */
export class Samples {
  private readonly shelves = new Map<Effect | Part, Shelf>();

  /** Undefined until it is rendered. */
  find(owner: Effect | Part, pitch = 0): Sample | undefined {
    const buffer = this.shelves.get(owner)?.get(sampledPitch(pitch))?.buffer;
    return buffer && { buffer, rate: rateOf(pitch - sampledPitch(pitch)) };
  }

  async prepareEffects(effects: readonly Effect[]): Promise<void> {
    for (const effect of effects) await this.prepare(effect, 0, () => renderLayers(effect.layers));
  }

  /** Works through the notes in the order in which they are first needed. */
  async prepareMusic({ tempo: [slowest], parts }: Music, score: Score): Promise<void> {
    const notes = score.flat();
    const longest = new Map(Object.values(parts).map((part) => [part, 0]));
    for (const { part, steps } of notes) longest.set(part, Math.max(steps, longest.get(part) ?? 0));
    const secondsOf = ({ part }: Note): number => ((longest.get(part) ?? 0) * 60) / slowest / STEPS_PER_BEAT;

    for (const note of notes) {
      const pitch = sampledPitch(note.pitch ?? 0);
      if (this.find(note.part, pitch)) continue;
      await this.prepare(note.part, pitch, () => renderRecipe(note.part.sound, pitch, secondsOf(note)));
    }
  }

  private prepare(owner: Effect | Part, pitch: number, render: () => Promise<AudioBuffer>): Promise<void> {
    const shelf: Shelf = this.shelves.get(owner) ?? new Map();
    const slot: Slot = shelf.get(pitch) ?? {
      rendering: render().then((buffer) => {
        slot.buffer = buffer;
      }),
    };
    this.shelves.set(owner, shelf.set(pitch, slot));
    return slot.rendering;
  }
}

function renderRecipe(recipe: Drum | Instrument, pitch: number, writtenSeconds: number): Promise<AudioBuffer> {
  if ('layers' in recipe) return renderLayers(recipe.layers);
  const held = writtenSeconds * recipe.fade[1] * LENGTH_MARGIN;
  return renderNote(recipe, hertzOf(pitch), recipe.sustain ? held : Math.min(held, recipe.decay * DECAYS_TO_SILENCE));
}
