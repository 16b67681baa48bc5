import type { WebGLRenderer } from 'three';
import type { Accents } from '../core/accents';
import { blue, type Color, green, mix, red } from '../core/color';
import { FIELD_HEIGHT } from '../core/field';
import { FLOOR_Z, HORIZON_Y, type Look } from '../core/look';
import { clamp } from '../core/maths';
import type { FieldCamera } from './camera';

const BANDS = 90;
/** The sky fades upward from the horizon over this share of the field's height on screen. */
const SKY_FADE = 0.42;
const FLASH_SHARE = 0.16;

const clearColor = Float32Array.of(0, 0, 0, 1);

/**
 * Paints the ground and the sky as bands of colour. Clearing a band costs a tenth as much as shading its
 * pixels where there is no GPU, and those pixels are most of the picture.
 */
export function paintSky(
  webgl: WebGLRenderer,
  height: number,
  look: Look,
  camera: FieldCamera,
  accents: Accents,
): void {
  const horizon = camera.rowOnScreen(HORIZON_Y, FLOOR_Z);
  const top = camera.rowOnScreen(0, FLOOR_Z);
  const bottom = camera.rowOnScreen(FIELD_HEIGHT, FLOOR_Z);
  const colorOf = (band: number): Color => {
    const row = (band + 0.5) / BANDS;
    if (row >= top) return mix(look.far, look.near, Math.min(1, (row - top) / (bottom - top)));
    if (row >= horizon) return mix(look.far, look.haze, ((top - row) / (top - horizon)) ** 2);
    return mix(look.sky, look.haze, clamp(1 - (horizon - row) / ((bottom - top) * SKY_FADE), 0, 1) ** 2);
  };

  const { state } = webgl;
  const gl = webgl.getContext() as WebGL2RenderingContext;
  webgl.clearDepth();
  state.setScissorTest(true);
  for (let first = 0, end = 1; first < BANDS; first = end++) {
    const color = colorOf(first);
    while (end < BANDS && colorOf(end) === color) end++;
    const from = Math.round(height * (1 - end / BANDS));
    gl.scissor(0, from, gl.drawingBufferWidth, Math.round(height * (1 - first / BANDS)) - from);
    const shown = mix(color, accents.flashColor, accents.flash * FLASH_SHARE);
    clearColor[0] = red(shown) / 255;
    clearColor[1] = green(shown) / 255;
    clearColor[2] = blue(shown) / 255;
    gl.clearBufferfv(gl.COLOR, 0, clearColor);
  }
  state.setScissorTest(false);
}
