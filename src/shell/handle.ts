import { effect } from '@preact/signals';
import type { Notification } from '../core/cue';
import { hashState } from '../core/snapshot';
import { listingOf } from '../games';
import type { Arcade } from './arcade';
import type { Attempt } from './attempt';
import { type FlagKind, GAME_IDS, oneOf, tidy } from './flags';
import { loadKit } from './replay';
import type { Phase } from './session';
import { STAGE_MODES, type StageMode } from './stage/renderers';
import { type Score, topTen } from './storage/scores';

export interface ArcadeStatus {
  readonly game: string;
  readonly renderer: StageMode;
  readonly phase: Phase;
  readonly tick: number;
  readonly score: number;
  readonly lives: number;
  readonly level: number;
  readonly bpm: number;
  readonly hash: string;
}

export type HandleListener = (notification: Pick<Notification, 'name' | 'tick' | 'x' | 'y'>) => void;

/** `window.arcade`: the public handle for embedding and automation. */
export interface ArcadeHandle {
  readonly ready: Promise<void>;
  status(): ArcadeStatus;
  setRenderer(id: string): Promise<void>;
  observe(listener: HandleListener): () => void;
  advance(ticks: number): void;
  scores(game: string): Omit<Score, 'game' | 'run'>[];
  replayLink(): Promise<string>;
}

declare global {
  interface Window {
    arcade: ArcadeHandle;
  }
}

function argument<Value>(member: string, kind: FlagKind<Value>, given: unknown): Value {
  const value = kind.read(tidy(String(given)));
  if (value === undefined) throw new RangeError(`${member} accepts ${kind.accepts}, not "${given}".`);
  return value;
}

export function createHandle(arcade: Arcade, ready: Promise<void>): ArcadeHandle {
  const { session, stage } = arcade;
  const { engine } = session;
  /** The run in progress, or else the last that got past its ready screen. */
  let lastPlayed: Attempt | undefined;
  effect(() => {
    if (session.inRun) lastPlayed = session.attempt.value;
  });
  return {
    ready,
    status() {
      const { game, state } = engine.run;
      const { tick, score, lives, level } = state;
      const { bpm } = game.status(state);
      const phase = session.phase.value;
      return {
        game: game.id,
        renderer: stage.shown.value,
        phase,
        tick,
        score,
        lives,
        level,
        bpm,
        hash: hashState(state),
      };
    },
    async setRenderer(id) {
      await stage.request(argument('setRenderer', oneOf(STAGE_MODES), id));
    },
    observe(listener) {
      const observer = ({ name, tick, x, y }: Notification): void => {
        // A fault in an outside script is reported, and the game plays on.
        try {
          listener({ name, tick, x, y });
        } catch (error) {
          console.error(error);
        }
      };
      engine.center.addObserver(observer);
      return () => engine.center.removeObserver(observer);
    },
    advance(ticks) {
      if (!(ticks >= 0)) throw new RangeError(`advance needs a number of ticks from 0 up, not ${ticks}.`);
      if (!arcade.isRunning) throw new Error('advance needs a game. Wait for arcade.ready first.');
      session.advance(ticks);
    },
    scores(game) {
      const table = topTen(argument('scores', oneOf(GAME_IDS), game));
      return table.map(({ initials, score, level, date }) => ({ initials, score, level, date }));
    },
    async replayLink() {
      const { recording } = lastPlayed ?? session.attempt.value;
      if (!listingOf(recording.game.id)) throw new RangeError(`${recording.game.title} has no replays.`);
      // The run goes on while the encoder is downloaded.
      const soFar = recording.slice(0, recording.ticks);
      return (await loadKit()).linkOf(soFar);
    },
  };
}
