import { addModule } from '../support/bundle';
import { expect, test } from './support';

test("the docs' example renderer draws the docs' example game", async ({ page }) => {
  await addModule(page, 'tests/support/examples.ts', 'examples');
  const inked = await page.evaluate(async () => {
    const { Engine, catchGame, createOutlineRenderer } = window.examples;
    const canvas = document.createElement('canvas');
    const renderer = await createOutlineRenderer(canvas);
    const engine = new Engine(catchGame, 1);
    for (let tick = 0; tick < 60; tick++) engine.tick({ held: 0, pressed: 0, pointerX: -1 });
    renderer.configure({ clear: { x: 0, y: 0, width: 640, height: 480 } });
    renderer.draw(engine.compose(1));
    const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isInked = (x, y) => data[4 * (y * width + x) + 3] > 0;
    return { gem: isInked(100, 58), tray: isInked(145, 220), elsewhere: isInked(100, 100), x: renderer.fieldX(200) };
  });
  expect(inked).toEqual({ gem: true, tray: true, elsewhere: false, x: 100 });
});
