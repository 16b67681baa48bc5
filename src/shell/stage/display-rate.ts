const USUAL_FRAME_MS = 1000 / 60;
const SPELL_FRAMES = 8;
/** A spell less quick than this, against the rate known so far, is put down to jitter. */
const CLEARLY_FASTER = 0.85;

/** Learns of a display faster than 60 Hz from the frames in which there was little to do. */
export class DisplayRate {
  frameMs = USUAL_FRAME_MS;
  private spellMs = 0;
  private frames = 0;

  record(elapsedMs: number): void {
    if (elapsedMs <= 0) return;
    this.spellMs += elapsedMs;
    if (++this.frames < SPELL_FRAMES) return;
    const meanMs = this.spellMs / SPELL_FRAMES;
    if (meanMs < this.frameMs * CLEARLY_FASTER) this.frameMs = meanMs;
    this.spellMs = 0;
    this.frames = 0;
  }
}
