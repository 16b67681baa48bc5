import type { Mix } from '../core/audio-renderer';
import { renderHall } from './synthesis';
import { type BaseContext, Compressor, Convolver, Gain, ToneAudioBuffer, WaveShaper } from './tone';

/** Keeps the music under the effects when their sliders agree. */
const MUSIC_LEVEL = 0.54;
/** The share of each bus that goes to the reverb when it is turned fully up. */
const REVERB_SEND = 1.2;
/** In decibels and seconds. The threshold is low because a compressor makes up part of what it takes. */
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.12 };
/** Whatever gets past the limiter is rounded off between these levels, and so never reaches full scale. */
const CEILING = { from: 0.75, to: 0.97 };
/** A wave shaper sees only -1 to 1, so the signal is divided by this on its way in. */
const CEILING_RANGE = 2;
/** An odd number, so that silence maps to exactly 0. */
const CEILING_POINTS = 2049;
const DUCKED_LEVEL = 0.45;

/** Time constants, in seconds. */
const GATE_EASING = 0.002;
const VOLUME_EASING = 0.02;
const DUCK_RECOVERY = 0.25;

/** Equal steps of a slider should sound like equal steps. */
const perceived = (volume: number): number => volume * volume;

function roundOff(scaled: number): number {
  const size = Math.abs(scaled) * CEILING_RANGE;
  const room = CEILING.to - CEILING.from;
  return (
    Math.sign(scaled) * (size < CEILING.from ? size : CEILING.from + room * Math.tanh((size - CEILING.from) / room))
  );
}

/** Heads for a level from wherever it is now. */
export function ease({ gain, context }: Gain, level: number, timeConstant = VOLUME_EASING): void {
  gain.setTargetAtTime(level, context.currentTime, timeConstant);
}

/**
 *     music ─► duck ─┬──────────────────┬─► limiter ─► ceiling ─► gate ─► speakers
 *     effects ───────┴─► send ─► reverb ┘
 */
export class Mixer {
  readonly music: Gain;
  readonly effects: Gain;
  /** Settles when the reverb can be heard. */
  readonly ready: Promise<void>;
  private readonly ducker: Gain;
  private readonly send: Gain;
  private readonly gate: Gain;
  private duckedUntil = 0;

  constructor(context: BaseContext) {
    // The gate comes last so that closing it takes the reverb's tail too.
    this.gate = new Gain({ context }).connect(context.rawContext.destination as AudioNode);
    const ceiling = new WaveShaper({ context, mapping: roundOff, length: CEILING_POINTS });
    const limiter = new Compressor({ context, ...LIMITER });
    limiter.chain(new Gain({ context, gain: 1 / CEILING_RANGE }), ceiling, this.gate);
    const reverb = new Convolver({ context }).connect(limiter);
    this.send = new Gain({ context, gain: 0 }).connect(reverb);
    this.ducker = new Gain({ context }).fan(limiter, this.send);
    this.music = new Gain({ context, gain: 0 }).connect(this.ducker);
    this.effects = new Gain({ context, gain: 0 }).fan(limiter, this.send);
    this.ready = renderHall().then((hall) => {
      reverb.buffer = new ToneAudioBuffer(hall);
    });
  }

  setMix({ music, effects, reverb }: Mix): void {
    ease(this.music, MUSIC_LEVEL * perceived(music));
    ease(this.effects, perceived(effects));
    ease(this.send, REVERB_SEND * reverb);
  }

  setOpen(open: boolean): void {
    ease(this.gate, open ? 1 : 0, GATE_EASING);
  }

  /** Lowers the music for a while, to make room for something that must be heard. */
  duck(seconds: number): void {
    const now = this.ducker.immediate();
    this.duckedUntil = Math.max(this.duckedUntil, now + seconds);
    this.ducker.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED_LEVEL, now, VOLUME_EASING);
    this.ducker.gain.setTargetAtTime(1, this.duckedUntil, DUCK_RECOVERY);
  }
}
