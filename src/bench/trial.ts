import { clamp } from '../core/maths';
import type { QualityChoice } from '../shell/settings';
import type { Contender, Picture, Size } from './contender';
import { MOST_KEPT_FRAMES, type Result } from './result';
import type { BenchScene } from './scenes';
import { mean, median, quantile, spread } from './stats';
import { type Frame, type Host, Turn } from './turn';

/** One scene at one count, and how to measure it. */
export interface Trial {
  readonly scene: BenchScene;
  readonly count: number;
  readonly size: Size;
  readonly quality: QualityChoice;
  readonly repeats: number;
  /** The time that each contender has for its warm-up, and for each repeat. */
  readonly turnMs: number;
}

const LEAST_LAP_FRAMES = 3;
const MOST_LAP_FRAMES = 120;

const totals = (frames: readonly Frame[]): number[] => frames.map(({ totalMs }) => totalMs);
/** No browser's clock is finer than a microsecond. */
const tidy = (value: number): number => Math.round(value * 1000) / 1000;

/** Times the contenders on identical frames. They take turns, so that a slow spell of the machine hits them all. */
export async function runTrial(trial: Trial, contenders: readonly Contender[], host: Host): Promise<Result[]> {
  const { scene, count, size, quality, repeats, turnMs } = trial;
  const pictures = contenders.map((contender) => contender.prepare(size, quality));

  let slowestMs = 0;
  for (const contender of contenders) {
    const turn = new Turn(scene, count, contender, host);
    await turn.warmUp(turnMs);
    slowestMs = Math.max(slowestMs, median(totals(turn.frames)));
  }
  const lapFrames = clamp(Math.floor(turnMs / slowestMs), LEAST_LAP_FRAMES, MOST_LAP_FRAMES);

  const turns = contenders.map((): Turn[] => []);
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (let place = 0; place < contenders.length; place++) {
      // A different contender opens each round.
      const index = (place + repeat) % contenders.length;
      const turn = new Turn(scene, count, contenders[index], host);
      await turn.measure(lapFrames, turnMs);
      turns[index].push(turn);
    }
  }
  return contenders.map(({ id }, index) => summarise(trial, id, pictures[index], turns[index]));
}

function summarise({ scene, count }: Trial, renderer: string, picture: Picture, turns: readonly Turn[]): Result {
  const frames = turns.flatMap((turn) => turn.frames);
  const times = totals(frames);
  const gpuMs = turns.flatMap((turn) => turn.gpuMs);
  const threadMs = turns.flatMap((turn) => (turn.threadMs === undefined ? [] : turn.threadMs / turn.frames.length));
  const average = (part: keyof Frame): number => tidy(mean(frames.map((frame) => frame[part])));
  return {
    scene: scene.id,
    count,
    renderer,
    ...picture,
    frames: frames.length,
    medianMs: tidy(median(times)),
    p95Ms: tidy(quantile(times, 0.95)),
    p99Ms: tidy(quantile(times, 0.99)),
    spread: tidy(spread(turns.map((turn) => median(totals(turn.frames))))),
    simulationMs: average('simulationMs'),
    sceneMs: average('sceneMs'),
    renderMs: average('renderMs'),
    gpuMs: gpuMs.length > 0 ? tidy(median(gpuMs)) : null,
    mainThreadMs: threadMs.length > 0 ? tidy(median(threadMs)) : null,
    drawCalls: Math.round(average('drawCalls')),
    triangles: Math.round(average('triangles')),
    frameMs: times.slice(0, MOST_KEPT_FRAMES).map(tidy),
  };
}
