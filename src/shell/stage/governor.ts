/** Frames are judged in spells of about this long. */
const SPELL_MS = 330;
const LEAST_FRAMES = 4;
/** The first frames after a change pay for new buffers, and say nothing of the rung. */
const SETTLING_FRAMES = 3;
/** The share of a spell's slowest frames that is put down to chance. */
const FORGIVEN_SHARE = 0.1;
/** A rung holds the rate if its frames are within this factor of the best to be had. */
const TOLERANCE = 1.06;
/** A rung that has been chosen is given up only after this many slow spells in a row. */
const PATIENCE_SPELLS = 4;
/** A rung that has held the rate for this long is known to be within the device's power. */
const PROOF_MS = 1000;
/** A better rung is tried once the present one has held for this long. */
const FIRST_RETRY_MS = 10_000;
/** Each further try waits this many times as long. */
const RETRY_BACK_OFF = 4;
/** After so long at its best, the device is given the short wait again. */
const FORGETTING_MS = 120_000;

/**
 * Finds the best rung of a quality ladder that holds the display's rate, from the time between frames.
 *
 * When a rung is slow it drops to the cheapest, to learn the best rate to be had, then climbs while that
 * rate holds. A 30 Hz display is no faster on the cheapest rung, so it climbs all the way back. It stops
 * where it started, so it does not oscillate. A slowdown may pass, so it goes back to try a rung that
 * once held, but ever more rarely.
 */
export class Governor {
  /** 0 is the best looking. */
  rung = 0;
  private mode: 'watching' | 'probing' | 'climbing' = 'watching';
  private ceiling = 0;
  private slowSpells = PATIENCE_SPELLS - 1;
  private proven = Number.POSITIVE_INFINITY;
  private steadyMs = 0;
  private retryMs = FIRST_RETRY_MS;
  private isReconsidering = false;
  private settling = SETTLING_FRAMES;
  private spellMs = 0;
  private readonly spell: number[] = [];

  /** `bestMs` starts as the display's time between frames, as far as that is known. */
  constructor(
    private readonly rungCount: number,
    private bestMs: number,
  ) {}

  /** Takes the time since the last frame, and returns whether the rung changed. */
  record(frameMs: number): boolean {
    if (this.settling > 0) {
      this.settling--;
      return false;
    }
    this.spell.push(frameMs);
    this.spellMs += frameMs;
    if (this.spellMs < SPELL_MS || this.spell.length < LEAST_FRAMES) return false;

    const kept = this.spell.sort((a, b) => a - b).slice(0, Math.floor(this.spell.length * (1 - FORGIVEN_SHARE)));
    this.spell.length = 0;
    this.spellMs = 0;
    const before = this.rung;
    this.judge(kept.reduce((sum, ms) => sum + ms) / kept.length);
    if (this.rung === before) return false;
    this.settling = SETTLING_FRAMES;
    return true;
  }

  /** Allows a try at rungs that have never held. Call it when a few slow frames would cost the player nothing. */
  reconsider(): void {
    this.isReconsidering = true;
  }

  private judge(meanMs: number): void {
    this.bestMs = this.mode === 'probing' ? meanMs : Math.min(this.bestMs, meanMs);
    const holds = meanMs <= this.bestMs * TOLERANCE;
    if (this.mode !== 'watching') this.climb(holds);
    else if (holds) this.noteSteadySpell();
    else this.noteSlowSpell();
    this.isReconsidering = false;
  }

  private climb(holds: boolean): void {
    const goesOn = holds && this.rung > this.ceiling;
    this.mode = goesOn ? 'climbing' : 'watching';
    if (goesOn) this.rung--;
    else if (!holds) this.rung++;
  }

  private noteSteadySpell(): void {
    this.slowSpells = 0;
    this.steadyMs += SPELL_MS;
    if (this.steadyMs >= PROOF_MS) this.proven = Math.min(this.proven, this.rung);
    if (this.steadyMs >= FORGETTING_MS && this.rung === this.proven) this.retryMs = FIRST_RETRY_MS;

    this.ceiling = this.isReconsidering ? 0 : this.proven;
    if (this.rung <= this.ceiling || this.steadyMs < this.retryMs) return;
    this.retryMs *= RETRY_BACK_OFF;
    this.steadyMs = 0;
    this.climb(true);
  }

  private noteSlowSpell(): void {
    const cheapest = this.rungCount - 1;
    if (++this.slowSpells < PATIENCE_SPELLS || this.rung === cheapest) return;
    this.slowSpells = this.steadyMs = 0;
    this.ceiling = this.rung;
    this.rung = cheapest;
    this.mode = 'probing';
  }
}
