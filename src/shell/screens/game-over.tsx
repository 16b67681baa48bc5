import type { JSX } from 'preact';
import type { Attempt } from '../attempt';
import { openPanel, type ScreenProps } from '../panels';
import { replayKit } from '../replay';
import { dailyBest } from '../storage/daily';
import { bestScore, latestScore, placeOf } from '../storage/scores';
import { StartHint } from '../ui/hints';
import { Button, Screen } from '../ui/screen';

/** What became of the score. */
function verdict({ ranked, setup: { game, pilot, from } }: Attempt): string {
  const row = latestScore.value;
  const place = row && placeOf(row);
  if (place) return `${place === 1 ? 'New best' : `Number ${place}`}, saved as ${row.initials}`;
  if (ranked.value) return `Best ${bestScore(game.id)}`;
  return `${pilot === 'bot' ? 'Demo' : from ? 'Practice' : 'Slowed'} runs stay out of the table`;
}

/** How a challenge went, if the run was one. */
function contest({ day, state: { score }, setup: { game, target } }: Attempt): string | undefined {
  if (day) return `Best of the day: ${dailyBest(game.id, day)}`;
  if (target === undefined) return undefined;
  if (score === target) return `A tie with ${target}`;
  return score > target ? `You beat ${target} by ${score - target}` : `${target - score} short of ${target}`;
}

export function GameOver({ arcade }: ScreenProps): JSX.Element {
  const { session } = arcade;
  const attempt = session.attempt.value;
  const { game, state } = session.run.value;
  const RunActions = replayKit.value?.RunActions;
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
        <p class={latestScore.value ? 'verdict placed' : 'verdict'}>{verdict(attempt)}</p>
        <p class="terms">{contest(attempt)}</p>
        <div class={guarded ? 'actions waiting' : 'actions'}>
          <Button primary onPress={() => session.proceed()}>
            Play again <StartHint />
          </Button>
          <div class="actions trio">
            {latestScore.value && <Button onPress={() => openPanel('initials')}>Rename</Button>}
            <Button onPress={() => openPanel('scores')}>Scores</Button>
            <Button onPress={() => session.showMenu()}>Menu</Button>
          </div>
          {RunActions && <RunActions arcade={arcade} />}
        </div>
      </div>
    </Screen>
  );
}
