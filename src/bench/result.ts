import * as v from 'valibot';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const name = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.maxLength(60));
export const MOST_KEPT_FRAMES = 360;

/** One contender in one scene at one count. The parts of a frame are means, which a coarse clock does not bias. */
export const ResultSchema = v.object({
  scene: name,
  /** Zero for a game. */
  count: amount,
  renderer: name,
  tier: v.nullable(name),
  width: amount,
  height: amount,
  frames: amount,
  medianMs: amount,
  p95Ms: amount,
  p99Ms: amount,
  /** Half the range of the repeats' medians, as a share of their median. */
  spread: amount,
  simulationMs: amount,
  sceneMs: amount,
  renderMs: amount,
  gpuMs: v.nullable(amount),
  mainThreadMs: v.nullable(amount),
  drawCalls: amount,
  triangles: amount,
  /** The first frames' times, in the order drawn. */
  frameMs: v.pipe(v.array(amount), v.maxLength(MOST_KEPT_FRAMES)),
});

export type Result = v.InferOutput<typeof ResultSchema>;
