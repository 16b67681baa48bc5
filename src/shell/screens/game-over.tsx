import type { JSX } from 'preact';
import { openPanel, type ScreenProps } from '../panels';
import type { Session } from '../session';
import { bestScore, latestScore, placeOf } from '../storage/scores';
import { StartHint } from '../ui/hints';
import { Button, Screen } from '../ui/screen';

/** What became of the score. */
function verdict(session: Session): string {
  const row = latestScore.value;
  const place = row && placeOf(row);
  if (place) return `${place === 1 ? 'New best' : `Number ${place}`}, saved as ${row.initials}`;
  if (session.ranked.value) return `Best ${bestScore(session.game.id)}`;
  return `${session.pilot === 'bot' ? 'Demo' : 'Slowed'} runs stay out of the table`;
}

export function GameOver({ arcade: { session } }: ScreenProps): JSX.Element {
  const { game, state } = session.run.value;
  const guarded = session.guarded.value;
  const title = state.outcome === 'won' ? 'You win' : 'Game over';
  return (
    <Screen class={`over ${state.outcome}`} label={title} focusKey={guarded}>
      <div class="card">
        <h2>{title}</h2>
        <p class="result">
          <strong>{state.score}</strong>
          {game.levelName} {state.level}
        </p>
        <p class={latestScore.value ? 'verdict placed' : 'verdict'}>{verdict(session)}</p>
        <div class={guarded ? 'actions waiting' : 'actions'}>
          <Button primary onPress={() => session.proceed()}>
            Play again <StartHint />
          </Button>
          {latestScore.value && <Button onPress={() => openPanel('initials')}>Rename</Button>}
          <Button onPress={() => openPanel('scores')}>Scores</Button>
          <Button onPress={() => session.showMenu()}>Menu</Button>
        </div>
      </div>
    </Screen>
  );
}
