import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { ScreenProps } from '../panels';
import { readings } from '../readings';
import { settings } from '../settings';
import { dailyBest } from '../storage/daily';
import { bestScore } from '../storage/scores';
import { Sprite } from './pixels';

/** More lives than this are shown as one picture and a number. */
const MAX_LIFE_ICONS = 4;

/** Score, best, level and lives. A signal placed in the markup updates its own text node and nothing else. */
export function Hud({ arcade: { session } }: ScreenProps): JSX.Element {
  const saved = useComputed(() => {
    const { day } = session.attempt.value;
    return day ? dailyBest(session.game.id, day) : bestScore(session.game.id);
  });
  const best = useComputed(() => Math.max(saved.value, session.attempt.value.ranked.value ? readings.score.value : 0));
  const beaten = useComputed(() => readings.score.value > (session.attempt.value.setup.target ?? Infinity));
  const { day, setup } = session.attempt.value;
  const mode = setup.viewer ? 'Replay' : setup.from ? 'Practice' : setup.pilot === 'bot' && 'Demo';
  const lives = readings.lives.value;
  const speed = settings.speed.value;
  return (
    <section class="hud" aria-label="Scoreboard">
      <dl>
        <div class="score">
          <dt>Score</dt>
          <dd>{readings.score}</dd>
        </div>
        <div>
          <dt>{beaten.value ? 'Beaten' : setup.target !== undefined ? 'To beat' : day ? 'Today' : 'Best'}</dt>
          <dd class={beaten.value ? 'beaten' : undefined}>{setup.target ?? best}</dd>
        </div>
        <div>
          <dt>{session.game.levelName}</dt>
          <dd>{readings.level}</dd>
        </div>
        <div class="lives">
          <dt>Lives</dt>
          <dd>
            {Array.from({ length: lives > MAX_LIFE_ICONS ? 1 : lives }, (_, life) => (
              <Sprite key={life} art={session.game.icon} />
            ))}
            <span class={lives > MAX_LIFE_ICONS || lives === 0 ? undefined : 'unseen'}>{lives}</span>
          </dd>
        </div>
      </dl>
      <p class="readouts">
        {mode && <b>{mode}</b>}
        {speed < 1 && !setup.viewer && <b>Speed {speed * 100}%</b>}
        <Readouts />
      </p>
    </section>
  );
}

function Readouts(): JSX.Element {
  return (
    <>
      {readings.readouts.value
        .split('\n')
        .filter(Boolean)
        .map((readout, index) => (
          <span key={index}>{readout}</span>
        ))}
    </>
  );
}

export function Banner(): JSX.Element | null {
  const text = readings.banner.value;
  return text ? (
    <p key={text} class="banner">
      {text}
    </p>
  ) : null;
}

/** Tells a screen reader of the level, the lives and the end of the game. */
export function Announcer({ arcade: { session } }: ScreenProps): JSX.Element {
  const news = useComputed(() => {
    const { game, state } = session.run.value;
    const phase = session.phase.value;
    if (phase === 'over') return `${state.outcome === 'won' ? 'You win' : 'Game over'}. Score ${state.score}.`;
    if (phase !== 'playing') return '';
    const lives = readings.lives.value;
    return `${game.levelName} ${readings.level.value}. ${lives} ${lives === 1 ? 'life' : 'lives'}.`;
  });
  return (
    <p class="unseen" role="status" aria-live="polite">
      {news}
    </p>
  );
}
