import { Batch, Boxes } from './batch';
import { FIELD_HEIGHT, FIELD_WIDTH } from './field';
import { EMPTY_LOOK, type Look } from './look';
import { Ribbons } from './ribbons';

/** All that a renderer needs for one frame. The batches are listed from back to front. */
export class Scene {
  /** The place around and under the field. It may run far past the edges. It is always upright. */
  readonly scenery = new Boxes();
  readonly ribbons = new Ribbons();
  readonly boxes = new Boxes();
  /** A sprite below z = 0 is scenery too, such as a planet. */
  readonly sprites = new Batch();

  look: Look = EMPTY_LOOK;
  /** Seconds on a clock for looks alone. It runs on the ready screen and stops in a pause. */
  time = 0;
  /** The music's beat: 1 as it lands, falling to 0. For looks alone. */
  pulse = 0;
  /** Where the player is. A camera may lean toward it, and a pointer steers along its row. */
  focusX = 0;
  focusY = 0;

  /** Empties the scene for a new frame. */
  begin(look: Look, time: number, pulse: number): void {
    this.look = look;
    this.time = time;
    this.pulse = pulse;
    this.focus(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
    this.scenery.count = this.boxes.count = this.sprites.count = 0;
    this.ribbons.count = this.ribbons.pointCount = 0;
  }

  /** Whatever is written next is drawn this far (0 to 1) through its last move. */
  interpolate(fraction: number): void {
    this.scenery.lag = this.ribbons.lag = this.boxes.lag = this.sprites.lag = 1 - fraction;
  }

  focus(x: number, y: number): void {
    this.focusX = x;
    this.focusY = y;
  }

  get entityCount(): number {
    return this.scenery.count + this.ribbons.count + this.boxes.count + this.sprites.count;
  }
}
