import { BLACK, type Color } from './color';
import type { Notification } from './cue';
import { sine } from './maths';

const SHAKE_FADE_PER_SECOND = 2.4;
const FLASH_FADE_PER_SECOND = 4;
/** Keeps the screen under three flashes a second. */
const FLASH_GAP_SECONDS = 0.4;
const WOBBLE_X_RADIANS_PER_SECOND = 71;
const WOBBLE_Y_RADIANS_PER_SECOND = 53;

/** How much shake and flash there is at each moment. Each renderer shows them in its own way. */
export class Accents {
  /** Each swings between -1 and 1. */
  shakeX = 0;
  shakeY = 0;
  /** From 0 to 1. */
  flash = 0;
  flashColor: Color = BLACK;
  private shake = 0;
  private time = 0;
  private flashTime = -FLASH_GAP_SECONDS;

  observe({ cue }: Notification): void {
    this.shake = Math.max(this.shake, cue.shake ?? 0);
    if (cue.flash === undefined || this.time - this.flashTime < FLASH_GAP_SECONDS) return;
    this.flash = 1;
    this.flashColor = cue.flash;
    this.flashTime = this.time;
  }

  /** Call once a frame with the scene's time. */
  update(time: number, calm: boolean): void {
    // A clock that has gone back belongs to another engine, whose picture owes nothing to the last one.
    if (time < this.time) {
      this.shake = this.flash = 0;
      this.flashTime = -FLASH_GAP_SECONDS;
    }
    const elapsed = Math.max(0, time - this.time);
    this.time = time;
    this.shake = calm ? 0 : Math.max(0, this.shake - elapsed * SHAKE_FADE_PER_SECOND * Math.sqrt(this.shake));
    this.flash = calm ? 0 : Math.max(0, this.flash - elapsed * FLASH_FADE_PER_SECOND);
    this.shakeX = this.shake * sine(time * WOBBLE_X_RADIANS_PER_SECOND);
    this.shakeY = this.shake * sine(time * WOBBLE_Y_RADIANS_PER_SECOND);
  }
}
