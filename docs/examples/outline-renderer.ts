import { toHex } from '../../src/core/color';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/core/field';
import type { Renderer } from '../../src/core/renderer';
import { fitField } from '../../src/core/view';

/** Draws the box around every body, and the line along every ribbon. */
export async function createOutlineRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let field = { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
  return {
    qualities: [{ tier: 'low', resolution: 1 }],
    stats: { drawCalls: 1, triangles: 0 },

    configure(view) {
      field = fitField(view.clear);
      Object.assign(canvas, { width: FIELD_WIDTH, height: FIELD_HEIGHT });
      canvas.style.cssText = `left: ${field.x}px; top: ${field.y}px; width: ${field.width}px`;
    },

    draw({ boxes, sprites, ribbons, look }) {
      context.reset();
      for (const { count, art, x, y, scaleX, scaleY } of [boxes, sprites]) {
        for (let index = 0; index < count; index++) {
          const width = art[index].width * scaleX[index];
          const height = art[index].height * scaleY[index];
          context.rect(x[index] - width / 2, y[index] - height / 2, width, height);
        }
      }
      for (let ribbon = 0; ribbon < ribbons.count; ribbon++) {
        const first = ribbons.start[ribbon];
        context.moveTo(ribbons.x[first], ribbons.y[first]);
        for (let point = first; point < ribbons.end[ribbon]; point++)
          context.lineTo(ribbons.x[point], ribbons.y[point]);
      }
      context.strokeStyle = toHex(look.accent);
      context.stroke();
    },

    observe({ cue }) {
      if (cue.flash !== undefined) canvas.animate({ opacity: [0.6, 1] }, 400);
    },

    fieldX: (viewX) => ((viewX - field.x) / field.width) * FIELD_WIDTH,
    finish: () => void context.getImageData(0, 0, 1, 1),
  };
}
