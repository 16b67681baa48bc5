import type { Page } from '@playwright/test';
import { build } from 'vite';

/** The lab's sample rate. */
export const RATE = 32_000;

let bundle: Promise<string> | undefined;

/** Gives the page `lab`, from audio-lab.ts. */
export async function openLab(page: Page) {
  bundle ??= build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: 'tests/support/audio-lab.ts', formats: ['es'] },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }).then(([{ output }]) => output[0].code);
  await page.addScriptTag({ content: await bundle, type: 'module' });
  await page.waitForFunction(() => window.lab);
}

export const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

export const peak = (samples: Float32Array) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export const rms = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The times at which sound begins after at least `gap` seconds of quiet. */
export function onsets(samples: Float32Array, threshold = 0.01, gap = 0.02) {
  const times: number[] = [];
  let lastLoud = Number.NEGATIVE_INFINITY;
  samples.forEach((sample, index) => {
    if (Math.abs(sample) < threshold) return;
    if (index - lastLoud > gap * RATE) times.push(index / RATE);
    lastLoud = index;
  });
  return times;
}

/** The amplitude of one frequency, through a Hann window. */
export function strengthAt(samples: Float32Array, hertz: number) {
  let real = 0;
  let imaginary = 0;
  samples.forEach((sample, index) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * index) / RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * index) / RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The strongest frequency in a range, to 1 part in 150 of that range. */
export function pitchOf(samples: Float32Array, low: number, high: number) {
  const candidates = Array.from({ length: 151 }, (_, index) => low + ((high - low) * index) / 150);
  const strengths = candidates.map((hertz) => strengthAt(samples, hertz));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}

/** Loudness in LUFS, ungated: the mean power of both channels after weighting for the ear. */
export async function loudness(page: Page, channels: Float32Array[]) {
  const weighted = await page.evaluate(
    async ([channels, rate]) => {
      const context = new OfflineAudioContext(2, channels[0].length, rate);
      const buffer = context.createBuffer(2, channels[0].length, rate);
      for (const side of [0, 1]) buffer.copyToChannel(channels[side], side);
      const source = new AudioBufferSourceNode(context, { buffer });
      source
        .connect(new BiquadFilterNode(context, { type: 'highshelf', frequency: 1500, gain: 4 }))
        .connect(new BiquadFilterNode(context, { type: 'highpass', frequency: 38, Q: -6 }))
        .connect(context.destination);
      source.start();
      const result = await context.startRendering();
      return [0, 1].map((side) => result.getChannelData(side).reduce((sum, x) => sum + x * x, 0) / result.length);
    },
    [channels, RATE] as const,
  );
  return -0.691 + 10 * Math.log10(weighted[0] + weighted[1]);
}

/** A mono 16-bit WAV file. */
export function wav(seconds: number, sampleAt: (time: number) => number) {
  const count = seconds * RATE;
  const file = Buffer.alloc(44 + 2 * count);
  file.write('RIFF____WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  [16, 0x1_0001, RATE, 2 * RATE, 0x10_0002].forEach((word, index) => void file.writeUInt32LE(word, 16 + 4 * index));
  file.write('data', 36);
  file.writeUInt32LE(2 * count, 40);
  for (let index = 0; index < count; index++)
    file.writeInt16LE(Math.round(sampleAt(index / RATE) * 32767), 44 + 2 * index);
  return file;
}

/** Mirrors what the page sends to its speakers into `heard()`, and counts contexts and sources in `tally`. */
export async function tapOutput(page: Page) {
  await page.addInitScript(() => {
    const tally = { contexts: [], started: 0, sounding: 0 };
    let analyser: AnalyserNode | undefined;
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        tally.contexts.push(this);
      }
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target, ...rest) {
      if (target instanceof AudioDestinationNode && !(this.context instanceof OfflineAudioContext)) {
        analyser ??= new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
        connect.call(this, analyser);
      }
      return connect.call(this, target, ...rest);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      if (!(this.context instanceof OfflineAudioContext)) {
        tally.started++;
        tally.sounding++;
        this.addEventListener('ended', () => tally.sounding--);
      }
      return start.apply(this, when);
    };
    const heard = () => {
      const samples = new Float32Array(8192);
      analyser?.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    };
    const loudestHertz = () => {
      const spectrum = new Float32Array(4096);
      analyser.getFloatFrequencyData(spectrum);
      return (spectrum.indexOf(Math.max(...spectrum)) * analyser.context.sampleRate) / 8192;
    };
    Object.assign(window, { tally, heard, loudestHertz });
  });
  return () => page.evaluate(() => heard());
}
