import * as v from 'valibot';
import { gpuName, isSoftware } from '../render3d/gpu';

const text = v.pipe(v.string(), v.maxLength(300));

export const DeviceSchema = v.object({
  browser: text,
  /** Null where there is no WebGL 2. */
  gpu: v.nullable(text),
  isSoftware: v.boolean(),
  cores: v.number(),
  /** The smallest step of the browser's clock. */
  clockMs: v.number(),
});

export type Device = v.InferOutput<typeof DeviceSchema>;

/** Each of these browsers also claims to be those after it. */
const BROWSER_TOKENS = { Edg: 'Edge', OPR: 'Opera', Firefox: 'Firefox', Chrome: 'Chrome', Version: 'Safari' };
const CLOCK_READINGS = 5;

export function browserName(userAgent: string): string {
  for (const [token, name] of Object.entries(BROWSER_TOKENS)) {
    const version = new RegExp(`${token}/(\\d+)`).exec(userAgent)?.[1];
    if (version) return `${name} ${version}`;
  }
  return userAgent.slice(0, 300);
}

function clockStep(): number {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return Math.round((now - start) * 1000) / 1000;
}

/** Names the GPU through the context that one of the canvases already has. */
export function describeDevice(canvases: readonly HTMLCanvasElement[]): Device {
  const gl = canvases.map((canvas) => canvas.getContext('webgl2')).find((context) => context !== null);
  const gpu = gl ? gpuName(gl) : null;
  return {
    browser: browserName(navigator.userAgent),
    gpu,
    isSoftware: gpu !== null && isSoftware(gpu),
    cores: navigator.hardwareConcurrency,
    clockMs: Math.min(...Array.from({ length: CLOCK_READINGS }, clockStep)),
  };
}
