import type { Batch } from './batch';
import type { Color } from './color';
import { FIELD_WIDTH, perSecond, seconds } from './field';
import { DIGIT_PITCH, DIGITS } from './glyphs';
import { clamp } from './maths';
import { createMover, type Mover, moveBy, place } from './mover';
import { clearPool, createPool, type Pooled, spawn } from './pool';

const MAX_POPUPS = 16;
const LIFE_TICKS = seconds(0.8);
const SHRINK_TICKS = seconds(0.12);
const RISE_SPEED = perSecond(16);
/** Clear of the bodies beneath. */
const POPUP_Z = 8;
const EDGE_MARGIN = 10;

interface Popup extends Mover, Pooled {
  text: string;
  color: Color;
  ticksLeft: number;
}

/** Numbers that float up from where points were won. */
export class Popups {
  private readonly pool = createPool<Popup>(MAX_POPUPS, () => ({
    alive: false,
    ...createMover(),
    text: '',
    color: 0,
    ticksLeft: 0,
  }));

  add(value: number, x: number, y: number, color: Color): void {
    const popup = spawn(this.pool);
    if (!popup) return;
    place(popup, clamp(x, EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN), Math.max(y, 2 * EDGE_MARGIN));
    popup.text = String(Math.round(value));
    popup.color = color;
    popup.ticksLeft = LIFE_TICKS;
  }

  step(): void {
    for (const popup of this.pool) {
      if (!popup.alive) continue;
      moveBy(popup, 0, -RISE_SPEED);
      popup.alive = --popup.ticksLeft > 0;
    }
  }

  draw(sprites: Batch): void {
    for (const { alive, text, x, y, dy, color, ticksLeft } of this.pool) {
      if (!alive) continue;
      const scale = Math.min(1, ticksLeft / SHRINK_TICKS);
      for (let index = 0; index < text.length; index++) {
        const offset = (index - (text.length - 1) / 2) * DIGIT_PITCH * scale;
        sprites
          .add(DIGITS[Number(text[index])], x + offset, y)
          .moved(0, dy)
          .raise(POPUP_Z)
          .scale(scale)
          .tint(color);
      }
    }
  }

  clear(): void {
    clearPool(this.pool);
  }
}
