import { type Art, UNIT_CUBE } from './art';
import { type Color, WHITE } from './color';
import { FIELD_HEIGHT, FIELD_WIDTH } from './field';
import type { Mover } from './mover';

const FIRST_CAPACITY = 256;

/** Returns a longer copy of a typed array. */
export function grown<Column extends Float32Array | Uint32Array | Int16Array>(
  column: Column,
  capacity: number,
): Column {
  const longer = new (column.constructor as new (length: number) => Column)(capacity);
  longer.set(column);
  return longer;
}

/**
 * Bodies to draw, one column for each property, later ones in front. `add` appends a body and the other
 * methods dress it: `sprites.add(SHIP, x, y).turn(angle).shine(0.5)`.
 */
export class Batch {
  count = 0;
  /** The share of a tick by which the picture trails the state. */
  lag = 0;

  art: Art[] = [];
  /** The body's centre. Everything that can collide is centred on z = 0. */
  x = new Float32Array(FIRST_CAPACITY);
  y = new Float32Array(FIRST_CAPACITY);
  z = new Float32Array(FIRST_CAPACITY);
  /** Field units for each cell of the art, which for a box is its size. */
  scaleX = new Float32Array(FIRST_CAPACITY);
  scaleY = new Float32Array(FIRST_CAPACITY);
  scaleZ = new Float32Array(FIRST_CAPACITY);
  /** Radians clockwise on the field. */
  spin = new Float32Array(FIRST_CAPACITY);
  /** Radians of roll about the body's own vertical axis, which only depth can show. */
  bank = new Float32Array(FIRST_CAPACITY);
  /** Multiplies the art's colours. */
  color = new Uint32Array(FIRST_CAPACITY);
  /** From 0 to 1: how much the body shines by itself, and the strength of its halo. */
  glow = new Float32Array(FIRST_CAPACITY);

  add(art: Art, x: number, y: number): this {
    if (this.count === this.x.length) this.grow();
    const index = this.count++;
    this.art[index] = art;
    this.x[index] = x;
    this.y[index] = y;
    this.z[index] = 0;
    this.scaleX[index] = 1;
    this.scaleY[index] = 1;
    this.scaleZ[index] = 1;
    this.spin[index] = 0;
    this.bank[index] = 0;
    this.color[index] = WHITE;
    this.glow[index] = 0;
    return this;
  }

  /** Adds a body where a mover is at this instant. */
  addAt(art: Art, mover: Mover): this {
    return this.add(art, mover.x, mover.y).moved(mover.dx, mover.dy);
  }

  /** Says how far the body went this tick, so that it is drawn part of the way there. */
  moved(dx: number, dy: number): this {
    this.x[this.count - 1] -= dx * this.lag;
    this.y[this.count - 1] -= dy * this.lag;
    return this;
  }

  raise(z: number): this {
    this.z[this.count - 1] = z;
    return this;
  }

  scale(x: number, y: number = x, z: number = x): this {
    this.scaleX[this.count - 1] = x;
    this.scaleY[this.count - 1] = y;
    this.scaleZ[this.count - 1] = z;
    return this;
  }

  turn(spin: number, bank = 0): this {
    this.spin[this.count - 1] = spin;
    this.bank[this.count - 1] = bank;
    return this;
  }

  tint(color: Color): this {
    this.color[this.count - 1] = color;
    return this;
  }

  shine(glow: number): this {
    this.glow[this.count - 1] = glow;
    return this;
  }

  /** A sprite below the plane of play belongs to the place, as a planet does. */
  isScenery(index: number): boolean {
    return this.z[index] < 0 && this.art[index] !== UNIT_CUBE;
  }

  /** How far a body's upright box is from touching the field. It is negative if they overlap. */
  distanceOutside(index: number): number {
    const { width, height } = this.art[index];
    const beside = Math.abs(this.x[index] - FIELD_WIDTH / 2) - (FIELD_WIDTH + width * this.scaleX[index]) / 2;
    const beyond = Math.abs(this.y[index] - FIELD_HEIGHT / 2) - (FIELD_HEIGHT + height * this.scaleY[index]) / 2;
    return Math.max(beside, beyond);
  }

  private grow(): void {
    const capacity = this.count * 2;
    for (const name of ['x', 'y', 'z', 'scaleX', 'scaleY', 'scaleZ', 'spin', 'bank', 'glow'] as const) {
      this[name] = grown(this[name], capacity);
    }
    this.color = grown(this.color, capacity);
  }
}

/** A batch of plain boxes: `boxes.box(x, y, width, height, depth).tint(color)`. */
export class Boxes extends Batch {
  box(x: number, y: number, width: number, height: number, depth: number): this {
    return this.add(UNIT_CUBE, x, y).scale(width, height, depth);
  }
}
