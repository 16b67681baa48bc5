import { type Control, createInput, type Input, NO_POINTER } from '../../core/input';

/** Gathers what the devices do between ticks into one Input for each tick. */
export class Latch {
  pointerX = NO_POINTER;
  /** The controls that each key, button or finger holds, in the order that they went down. */
  private readonly sources = new Map<string, readonly Control[]>();
  private held = 0;
  private pressed = 0;
  /** The opposites of the new presses, which lose the next tick to them. */
  private overruled = 0;
  private readonly input = createInput();

  press(source: string, controls: readonly Control[]): void {
    if (this.sources.has(source)) return;
    this.sources.set(source, controls);
    for (const { bit, opposite = 0 } of controls) {
      this.pressed = (this.pressed & ~opposite) | bit;
      this.overruled |= opposite;
    }
    this.recount();
  }

  release(source: string): void {
    if (this.sources.delete(source)) this.recount();
  }

  releaseAll(): void {
    this.sources.clear();
    this.held = 0;
    this.pressed = 0;
    this.overruled = 0;
  }

  /** The input for one tick. A press is kept until this takes it, however soon it was let go. */
  take(): Readonly<Input> {
    this.input.held = (this.held & ~this.overruled) | this.pressed;
    this.input.pressed = this.pressed;
    this.input.pointerX = this.pointerX;
    this.pressed = 0;
    this.overruled = 0;
    return this.input;
  }

  private recount(): void {
    this.held = 0;
    for (const controls of this.sources.values()) {
      for (const { bit, opposite = 0 } of controls) this.held = (this.held & ~opposite) | bit;
    }
  }
}
