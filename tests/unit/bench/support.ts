import type { Contender } from '../../../src/bench/contender';
import type { Report } from '../../../src/bench/report';
import type { Result } from '../../../src/bench/result';
import type { Host } from '../../../src/bench/turn';
import type { Scene } from '../../../src/core/scene';

const DISPLAY_WAIT_MS = 33;

/** A machine whose clock moves only when it is told to, so that no test depends on the real one's load. */
export class FakeMachine implements Host {
  time = 0;
  private busyMs = 0;
  /** Work handed to the GPU, which everyone shares, and which only `finish` waits for. */
  private queuedMs = 0;
  readonly turns: string[] = [];

  now = () => this.time;
  threadMs = async () => this.busyMs;
  beginTurn = ({ id }: Contender) => void this.turns.push(id);
  rest = async () => {
    this.time += DISPLAY_WAIT_MS;
    // Showing a frame leaves work behind, as a compositor does.
    this.queuedMs += 5;
  };

  work(ms: number) {
    this.time += ms;
    this.busyMs += ms;
  }

  /** A renderer that costs the processor `drawMs` and the GPU `gpuMs` for a frame. */
  contender(id: string, drawMs: (scene: Scene) => number, gpuMs = 0): Contender {
    return {
      id,
      prepare: () => ({ width: 960, height: 720, tier: 'low' }),
      renderer: {
        stats: { drawCalls: 3, triangles: 12 },
        observe() {},
        draw: (scene) => {
          this.work(drawMs(scene));
          this.queuedMs += gpuMs;
        },
        finish: () => {
          this.time += this.queuedMs;
          this.queuedMs = 0;
        },
      },
    };
  }
}

export function result(scene: string, count: number, renderer: string, ms: number): Result {
  return {
    ...{ scene, count, renderer, tier: 'low', width: 960, height: 720, frames: 2, frameMs: [ms, ms] },
    ...{ medianMs: ms, p95Ms: ms, p99Ms: ms, spread: 0, simulationMs: 0, sceneMs: 0, renderMs: ms },
    ...{ gpuMs: null, mainThreadMs: null, drawCalls: 1, triangles: 0 },
  };
}

export function report(results = [result('swarm', 500, '2d', 4)]): Report {
  const device = { browser: 'Chrome 156', gpu: 'Test "GPU", 2', isSoftware: false, cores: 8, clockMs: 0.1 };
  const date = '2027-01-02T12:00:00.000Z';
  return { format: 'flipside-bench', version: 1, date, device, size: '960x720', quality: 'auto', results };
}
