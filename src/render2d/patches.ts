import type { Stamp } from './stamp';

/** A rectangle of one colour. */
interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  height: number;
  readonly pixel: number;
}

const known = new WeakMap<Stamp, Patch[]>();

/** A stamp's solid pixels as rectangles, which for large, flat art are far quicker to fill. */
export function patchesOf(stamp: Stamp): readonly Patch[] {
  const patches = known.get(stamp) ?? findPatches(stamp);
  known.set(stamp, patches);
  return patches;
}

function findPatches({ width, height, inks, palette }: Stamp): Patch[] {
  const patches: Patch[] = [];
  const lastAt: (Patch | undefined)[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const ink = inks[y * width + x];
      while (end < width && inks[y * width + end] === ink) end++;
      if (ink === 0) continue;
      const pixel = palette[ink];
      const above = lastAt[x];
      if (above?.pixel === pixel && above.width === end - x && above.y + above.height === y) above.height++;
      else {
        const patch = { x, y, width: end - x, height: 1, pixel };
        lastAt[x] = patch;
        patches.push(patch);
      }
    }
  }
  return patches;
}
