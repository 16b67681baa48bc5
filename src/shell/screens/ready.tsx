import type { JSX } from 'preact';
import type { ScreenProps } from '../panels';
import { CommandHints, GameHints, StartHint } from '../ui/hints';
import { Button, Screen } from '../ui/screen';
import { Terms } from '../ui/terms';

export function Ready({ arcade: { session } }: ScreenProps): JSX.Element {
  const { game } = session;
  // Whoever takes over a replay must see what they are getting into, so the card shrinks and keeps to an edge.
  const isBrief = session.attempt.value.setup.from !== undefined;
  return (
    <Screen class={isBrief ? 'ready brief' : 'ready'} label="Ready">
      <div class="card">
        <h2>{game.title}</h2>
        <p class="goal">{game.goal}</p>
        <Terms attempt={session.attempt.value} />
        <GameHints game={game} />
        <div class="actions">
          <Button primary onPress={() => session.proceed()}>
            Start <StartHint />
          </Button>
          <Button onPress={() => session.showMenu()}>Menu</Button>
        </div>
        <CommandHints />
      </div>
    </Screen>
  );
}
