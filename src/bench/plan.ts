import { clamp } from '../core/maths';
import type { Choices } from './choices';
import { type Contender, NULL_CONTENDER } from './contender';
import { FRAME_BUDGET_MS } from './findings';
import type { Result } from './result';
import { SCENES, type SceneEntry } from './scenes';
import { runTrial } from './trial';
import type { Host } from './turn';

export interface Progress {
  readonly scene: SceneEntry;
  readonly count: number;
  /** From 0 to 1. */
  readonly done: number;
}

const REPEATS = 3;
/** A game's frames vary, so it gets this many times as long as one count of a load. */
const GAME_WEIGHT = 5;
/** The rest of a trial's time goes on setting scenes up and on showing them. */
const DRAWING_SHARE = 0.8;
const LEAST_TURN_MS = 10;
const MOST_TURN_MS = 5000;
/** A run that has overshot its time by this factor tries only the lightest count of each load that is left. */
const OVERTIME = 1.25;

const weightOf = ({ load }: SceneEntry): number => load?.counts.length ?? GAME_WEIGHT;

/**
 * Runs the chosen scenes within the chosen time, sharing out what is left before each trial. A renderer
 * climbs a load's counts until it misses 60 frames a second, since every later count would only be slower.
 */
export async function runPlan(
  { scenes: ids, size, quality, seconds }: Choices,
  renderers: readonly Contender[],
  host: Host,
  onProgress: (progress: Progress) => void,
): Promise<Result[]> {
  const scenes = SCENES.filter(({ id }) => ids.includes(id));
  const wholeWeight = scenes.reduce((sum, scene) => sum + weightOf(scene), 0);
  const start = host.now();
  const spentShare = (): number => (host.now() - start) / (seconds * 1000);
  const results: Result[] = [];

  let weightLeft = wholeWeight;
  for (const scene of scenes) {
    const weightAfter = weightLeft - weightOf(scene);
    const weight = scene.load ? 1 : GAME_WEIGHT;
    const opened = await scene.open();
    let climbers = renderers;
    for (const count of scene.load?.counts ?? [0]) {
      onProgress({ scene, count, done: 1 - weightLeft / wholeWeight });
      const contenders = [...climbers, NULL_CONTENDER];
      const trialMs = ((1 - spentShare()) * seconds * 1000 * weight) / weightLeft;
      const turnMs = clamp(
        (trialMs * DRAWING_SHARE) / (contenders.length * (REPEATS + 1)),
        LEAST_TURN_MS,
        MOST_TURN_MS,
      );
      const trial = await runTrial({ scene: opened, count, size, quality, repeats: REPEATS, turnMs }, contenders, host);
      results.push(...trial);
      weightLeft -= weight;
      climbers = climbers.filter((_, index) => trial[index].medianMs <= FRAME_BUDGET_MS);
      if (climbers.length === 0 || spentShare() > OVERTIME) break;
    }
    weightLeft = weightAfter;
  }
  return results;
}
