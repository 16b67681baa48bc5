export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise' | 'hiss';

export interface Vibrato {
  readonly hertz: number;
  readonly cents: number;
}

/** One tone of an effect. It starts sharply and dies away over its length. */
export interface Layer {
  readonly wave: Wave;
  /** The pitch; for noise, the cut-off of a low-pass filter; for hiss, of a high-pass one. */
  readonly hertz: number;
  /** Where the pitch has glided to by the end. */
  readonly endHertz?: number;
  readonly seconds: number;
  /** From 0 to 1. A shot is about 0.25 and a big explosion 0.8. */
  readonly gain: number;
  /** Seconds from the start of the effect. */
  readonly delay?: number;
  readonly vibrato?: Vibrato;
}

/** A sound effect, as data for the audio renderer to synthesise. */
export interface Effect {
  readonly layers: readonly Layer[];
  /** Decides who keeps a voice when they run out. */
  readonly priority: 'minor' | 'normal' | 'vital';
  /** Semitones that the pitch climbs for each step of the notification's `streak`. */
  readonly climb?: number;
}

/** Repeats a layer on each pitch in turn, `spacing` seconds apart. */
export function arpeggio(pitches: readonly number[], spacing: number, layer: Omit<Layer, 'hertz'>): Layer[] {
  return pitches.map((hertz, index) => ({ ...layer, hertz, delay: (layer.delay ?? 0) + index * spacing }));
}
