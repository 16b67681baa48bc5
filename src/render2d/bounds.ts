/** Past the edge of any canvas. */
const FAR = 1 << 20;

/** A rectangle of pixels that grows to hold others. `right` and `bottom` lie just outside it. */
export class Bounds {
  left = FAR;
  top = FAR;
  right = 0;
  bottom = 0;

  get isEmpty(): boolean {
    return this.right <= this.left;
  }

  include(left: number, top: number, right: number, bottom: number): void {
    this.left = Math.min(this.left, left);
    this.top = Math.min(this.top, top);
    this.right = Math.max(this.right, right);
    this.bottom = Math.max(this.bottom, bottom);
  }
}
