import type { Instrument } from '../core/music';
import { createRandom, randomBetween } from '../core/random';
import type { Layer, Vibrato } from '../core/sound';
import {
  BiquadFilter,
  Gain,
  getContext,
  OfflineContext,
  type Param,
  ToneBufferSource,
  ToneOscillatorNode,
} from './tone';

// Every sound is synthesised once, off the main thread, so that playing it costs one buffer source.

const ATTACK_SECONDS = 0.002;
/** A layer's level over its length. */
const DIE_AWAY = [1, 0.7, 0.47, 0.3, 0.17, 0.08, 0.025, 0];
/** Noise is louder the more of it passes the filter. This cut-off is left as it is, and others are brought near it. */
const NOISE_REFERENCE_HERTZ = 9000;
const NOISE_LEVELLING = 0.3;
const NOISE_SECONDS = 2;
/** Takes the harshest edge off square and sawtooth effects. */
const BUZZ_CUTOFF_HERTZ = 9000;
const CHORUS_LEVEL = 0.4;
/** The last part of a decay is inaudible, so it takes about this many time constants. */
const DECAY_TIME_CONSTANTS = 4;
const HALL = { seconds: 1.5, preDelay: 0.02, hertz: 7000, endHertz: 900 };

let whiteNoise: AudioBuffer | undefined;

function noiseSource(context: OfflineContext): ToneBufferSource {
  if (!whiteNoise) {
    const random = createRandom(0);
    whiteNoise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = whiteNoise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = randomBetween(random, -1, 1);
  }
  return new ToneBufferSource({ context, url: whiteNoise, loop: true });
}

async function render(
  channels: number,
  seconds: number,
  build: (context: OfflineContext) => void,
): Promise<AudioBuffer> {
  const { sampleRate } = getContext();
  const raw = new OfflineAudioContext(channels, Math.ceil(seconds * sampleRate), sampleRate);
  build(new OfflineContext(raw));
  return raw.startRendering();
}

function belowNyquist(context: OfflineContext, hertz: number): number {
  return Math.min(hertz, context.sampleRate * 0.45);
}

function glide(frequency: Param<'frequency'>, { hertz, endHertz = hertz, delay = 0, seconds }: Layer): void {
  frequency.setValueAtTime(hertz, delay).exponentialRampToValueAtTime(endHertz, delay + seconds);
}

function addVibrato(context: OfflineContext, detune: Param<'cents'>, vibrato: Vibrato | undefined): void {
  if (!vibrato) return;
  const depth = new Gain({ context, gain: vibrato.cents }).connect(detune);
  new ToneOscillatorNode({ context, frequency: vibrato.hertz }).connect(depth).start(0);
}

function addLayer(context: OfflineContext, written: Layer): void {
  const { wave, seconds, delay = 0 } = written;
  const hertz = belowNyquist(context, written.hertz);
  const endHertz = belowNyquist(context, written.endHertz ?? hertz);
  const layer = { ...written, hertz, endHertz };
  const envelope = new Gain({ context, gain: 0 }).connect(context.rawContext.destination as AudioNode);
  const filter = new BiquadFilter({ context, type: wave === 'hiss' ? 'highpass' : 'lowpass' }).connect(envelope);
  let level = layer.gain;

  if (wave === 'noise' || wave === 'hiss') {
    if (wave === 'noise') level *= (NOISE_REFERENCE_HERTZ / hertz) ** NOISE_LEVELLING;
    glide(filter.frequency, layer);
    addVibrato(context, filter.detune, layer.vibrato);
    noiseSource(context).connect(filter).start(delay, delay);
  } else {
    const oscillator = new ToneOscillatorNode({ context, type: wave }).connect(filter).start(delay);
    filter.frequency.value = belowNyquist(context, BUZZ_CUTOFF_HERTZ);
    glide(oscillator.frequency, layer);
    addVibrato(context, oscillator.detune, layer.vibrato);
  }
  envelope.gain.setValueAtTime(0, delay).linearRampToValueAtTime(level, delay + ATTACK_SECONDS);
  envelope.gain.setValueCurveAtTime(DIE_AWAY, delay + ATTACK_SECONDS, seconds, level);
}

/** An effect or a drum. */
export function renderLayers(layers: readonly Layer[]): Promise<AudioBuffer> {
  const length = Math.max(...layers.map(({ delay = 0, seconds }) => delay + seconds)) + ATTACK_SECONDS;
  return render(1, length, (context) => {
    for (const layer of layers) addLayer(context, layer);
  });
}

/** One note of an instrument, held for `seconds`. */
export function renderNote(instrument: Instrument, hertz: number, seconds: number): Promise<AudioBuffer> {
  const { wave, attack, decay, sustain, brightness, chorus, vibrato } = instrument;
  return render(1, seconds, (context) => {
    const settling = decay / DECAY_TIME_CONSTANTS;
    const envelope = new Gain({ context, gain: 0 }).connect(context.rawContext.destination as AudioNode);
    envelope.gain.linearRampToValueAtTime(1, attack).setTargetAtTime(sustain, attack, settling);
    const [open, closed] = brightness.map((multiple) => belowNyquist(context, multiple * hertz));
    const filter = new BiquadFilter({ context, frequency: open }).connect(envelope);
    filter.frequency.setTargetAtTime(closed, attack, settling);

    for (const detune of chorus ? [0, -chorus, chorus] : [0]) {
      const oscillator = new ToneOscillatorNode({ context, frequency: hertz, detune });
      if (typeof wave === 'string') oscillator.type = wave;
      else oscillator.setPeriodicWave(context.createPeriodicWave(new Float32Array(wave.length + 1), [0, ...wave]));
      addVibrato(context, oscillator.detune, vibrato);
      oscillator.chain(new Gain({ context, gain: detune ? CHORUS_LEVEL : 1 }), filter).start(0);
    }
  });
}

/** The reverb's impulse: different noise in each ear, darkening as it dies. */
export function renderHall(): Promise<AudioBuffer> {
  const { seconds, preDelay, hertz, endHertz } = HALL;
  return render(2, seconds, (context) => {
    const envelope = new Gain({ context }).connect(context.rawContext.destination as AudioNode);
    envelope.gain.setTargetAtTime(0, preDelay, seconds / (DECAY_TIME_CONSTANTS + 1));
    const filter = new BiquadFilter({ context }).connect(envelope);
    glide(filter.frequency, { wave: 'noise', hertz: belowNyquist(context, hertz), endHertz, seconds, gain: 1 });
    const ears = context.createChannelMerger(2);
    ears.connect(filter.input);
    for (const ear of [0, 1])
      noiseSource(context)
        .connect(ears, 0, ear)
        .start(preDelay, (ear * NOISE_SECONDS) / 2);
  });
}
