import { FIELD_HEIGHT, FIELD_WIDTH } from './field';
import type { Rect } from './renderer';

/** The largest rectangle of the field's shape, centred in `room`: where the flat picture stands. */
export function fitField(room: Rect): Rect {
  const scale = Math.min(room.width / FIELD_WIDTH, room.height / FIELD_HEIGHT);
  const width = FIELD_WIDTH * scale;
  const height = FIELD_HEIGHT * scale;
  return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
}
