import { type Camera, Group, type Material, Mesh, type Object3D, PlaneGeometry, type WebGLRenderer } from 'three';

const POLL_MS = 4;

/** Resolves when the device has done all that it has been asked to, or is lost. The page is not held up meanwhile. */
export async function whenIdle(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  gl.deleteSync(fence);
}

/** Compiles the materials of a tree, and some that belong to no object, without holding up the page. */
export async function compileAside(
  webgl: WebGLRenderer,
  root: Object3D,
  extras: readonly Material[],
  camera: Camera,
): Promise<void> {
  const quad = new PlaneGeometry().deleteAttribute('normal');
  const standIns = new Group();
  for (const material of extras) standIns.add(new Mesh(quad, material));
  // Without this extension a driver compiles as soon as it is asked, and three would warn.
  const inParallel = webgl.extensions.has('KHR_parallel_shader_compile');
  await Promise.all([root, standIns].map((tree) => webgl[inParallel ? 'compileAsync' : 'compile'](tree, camera)));
  await whenIdle(webgl.getContext() as WebGL2RenderingContext);
}
