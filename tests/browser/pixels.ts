import type { Page } from '@playwright/test';

export type Rgb = [number, number, number];

/** What the player sees, to be searched by colour. */
export async function look(page: Page) {
  const png = (await page.screenshot({ scale: 'css' })).toString('base64');
  const { width, encoded } = await page.evaluate(async (text) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(text)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return { width: image.width, encoded: new Uint8Array(data.buffer).toBase64() };
  }, png);
  const data = Buffer.from(encoded, 'base64');
  const at = (x: number, y: number) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)] as Rgb;
  return {
    data,
    at,
    /** The box around the pixels that pass a test, and how many do. */
    find(matches: (color: Rgb, x: number, y: number) => boolean) {
      let [left, top, right, bottom, count] = [Infinity, Infinity, 0, 0, 0];
      for (let offset = 0; offset < data.length; offset += 4) {
        const [x, y] = [(offset / 4) % width, Math.floor(offset / 4 / width)];
        if (!matches([data[offset], data[offset + 1], data[offset + 2]], x, y)) continue;
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x + 1),
          Math.max(bottom, y + 1),
        ];
        count++;
      }
      return { left, top, right, bottom, count, x: (left + right) / 2, y: (top + bottom) / 2 };
    },
  };
}

export function isNear(color: number, tolerance = 3) {
  const wanted = [color >> 16, (color >> 8) & 255, color & 255];
  return (seen: Rgb) => seen.every((value, channel) => Math.abs(value - wanted[channel]) <= tolerance);
}

/** Counts calls to the drawing APIs, by name, from before the page's own script runs. */
export async function countCalls(page: Page) {
  await page.addInitScript(() => {
    window.calls = {};
    const watch = (prototype, names) => {
      for (const name of names) {
        const original = prototype[name];
        window.calls[name] = 0;
        prototype[name] = function (...args) {
          window.calls[name]++;
          return original.apply(this, args);
        };
      }
    };
    const makers = ['compileShader', 'createBuffer', 'createTexture', 'createVertexArray'];
    watch(WebGL2RenderingContext.prototype, [...makers, 'drawElements', 'drawElementsInstanced']);
    watch(CanvasRenderingContext2D.prototype, ['drawImage', 'putImageData']);
    watch(HTMLCanvasElement.prototype, ['getContext']);
  });
  return () => page.evaluate(() => window.calls);
}

/** Waits for the page to show some more frames. */
export function frames(page: Page, count = 2) {
  return page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Takes the display's frames into the test's hands. The function returned shows some, by default 1/60 s apart. */
export async function holdFrames(page: Page) {
  await page.evaluate(async () => {
    let waiting = [];
    const real = requestAnimationFrame.bind(window);
    let time = await new Promise(real);
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    time = await new Promise(real);
    window.showFrames = (count, gapMs = 1000 / 60) => {
      for (let frame = 0; frame < count; frame++) {
        const due = waiting;
        waiting = [];
        time += gapMs;
        for (const callback of due) callback(time);
      }
    };
  });
  return (count = 1) => page.evaluate((frameCount) => window.showFrames(frameCount), count);
}
