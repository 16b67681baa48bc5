/** 0xRRGGBB, as it should appear on screen. */
export type Color = number;

export const WHITE: Color = 0xffffff;
export const BLACK: Color = 0x000000;

export const red = (color: Color): number => color >> 16;
export const green = (color: Color): number => (color >> 8) & 0xff;
export const blue = (color: Color): number => color & 0xff;

function rgb(r: number, g: number, b: number): Color {
  return (r << 16) | (g << 8) | b;
}

/** Blends from one colour (0) to another (1). */
export function mix(from: Color, to: Color, amount: number): Color {
  return rgb(
    red(from) + (red(to) - red(from)) * amount,
    green(from) + (green(to) - green(from)) * amount,
    blue(from) + (blue(to) - blue(from)) * amount,
  );
}

/** A colour seen through a tint. White changes nothing. */
export function multiply(color: Color, tint: Color): Color {
  return rgb((red(color) * red(tint)) / 255, (green(color) * green(tint)) / 255, (blue(color) * blue(tint)) / 255);
}

export function toHex(color: Color): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
