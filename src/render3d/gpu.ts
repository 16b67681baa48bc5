/** The name of the device behind a context, as far as the browser will say. */
export function gpuName(gl: WebGL2RenderingContext): string {
  const plain: string = gl.getParameter(gl.RENDERER);
  // Chromium and Safari give the name only through an extension. Firefox gives it plainly, and warns of the extension.
  const extension = plain.startsWith('WebKit') ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return extension ? gl.getParameter(extension.UNMASKED_RENDERER_WEBGL) : plain;
}

export function isSoftware(gpu: string): boolean {
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(gpu);
}
