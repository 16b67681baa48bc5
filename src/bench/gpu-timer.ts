import type { GpuTimer } from './contender';

const NANOSECONDS_PER_MS = 1e6;

/** A timer for the WebGL 2 context that a canvas already has, if the browser offers one. */
export function createGpuTimer(canvas: HTMLCanvasElement): GpuTimer | undefined {
  const gl = canvas.getContext('webgl2');
  const extension = gl?.getExtension('EXT_disjoint_timer_query_webgl2');
  if (!gl || !extension) return undefined;
  const pending: WebGLQuery[] = [];
  return {
    begin() {
      const query = gl.createQuery();
      pending.push(query);
      gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    },
    end: () => gl.endQuery(extension.TIME_ELAPSED_EXT),
    collect() {
      // A disjoint timer, as after a change of clock speed, has spoiled every answer.
      const isSound = !gl.getParameter(extension.GPU_DISJOINT_EXT);
      return pending.splice(0).flatMap((query) => {
        const isReady = isSound && gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE);
        const times = isReady ? [gl.getQueryParameter(query, gl.QUERY_RESULT) / NANOSECONDS_PER_MS] : [];
        gl.deleteQuery(query);
        return times;
      });
    },
  };
}
