import { FIELD_HEIGHT, FIELD_WIDTH } from './field';
import type { Quality, Rect, View } from './renderer';

/** The largest rectangle of the field's shape, centred in `room`: where the flat picture stands. */
export function fitField(room: Rect): Rect {
  const scale = Math.min(room.width / FIELD_WIDTH, room.height / FIELD_HEIGHT);
  const width = FIELD_WIDTH * scale;
  const height = FIELD_HEIGHT * scale;
  return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
}

/** However slow the device, the field is never drawn narrower than this many pixels where there is room. */
const LEAST_FIELD_PIXELS = 640;

/** Drawing-buffer pixels for each CSS pixel. */
export function bufferDensity({ clear, pixelRatio }: View, { resolution }: Quality): number {
  const least = Math.min(pixelRatio, LEAST_FIELD_PIXELS / fitField(clear).width);
  return Math.max(least, pixelRatio * resolution);
}
