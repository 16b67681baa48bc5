/**
 * The position in a clip, as one anchor: where it was at a certain time. Every change moves the
 * anchor, so no history is kept. It is given the time, and never reads it.
 */
export class Playhead {
  private position = 0;
  private time = 0;
  private moving = false;
  private speed = 1;
  private wraps = false;

  constructor(readonly duration: number) {}

  get rate(): number {
    return this.speed;
  }

  get loop(): boolean {
    return this.wraps;
  }

  at(now: number): number {
    if (!this.moving) return this.position;
    const position = this.position + (now - this.time) * this.speed;
    return this.wraps ? position % this.duration : Math.min(position, this.duration);
  }

  isMoving(now: number): boolean {
    return this.moving && this.at(now) < this.duration;
  }

  /** Carries on from where it is, or from the start if that is the end. */
  play(now: number): void {
    this.anchor(now);
    this.position %= this.duration;
    this.moving = true;
  }

  pause(now: number): void {
    this.anchor(now);
    this.moving = false;
  }

  seek(position: number, now: number): void {
    this.anchor(now);
    this.position = position;
  }

  setRate(rate: number, now: number): void {
    this.anchor(now);
    this.speed = rate;
  }

  setLoop(loop: boolean, now: number): void {
    this.anchor(now);
    this.wraps = loop;
  }

  private anchor(now: number): void {
    const moving = this.isMoving(now);
    this.position = this.at(now);
    this.moving = moving;
    this.time = now;
  }
}
