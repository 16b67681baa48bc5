import type { JSX } from 'preact';
import type { ScreenProps } from '../panels';
import { CommandHints } from '../ui/hints';
import { Button, PanelButton, Screen } from '../ui/screen';
import { Terms } from '../ui/terms';

export function Pause({ arcade: { session } }: ScreenProps): JSX.Element {
  return (
    <Screen class="pause" label="Paused">
      <div class="card">
        <h2>Paused</h2>
        <Terms attempt={session.attempt.value} />
        <div class="actions column">
          <Button primary onPress={() => session.proceed()}>
            Resume
          </Button>
          <Button onPress={() => session.restart()}>Restart</Button>
          <PanelButton id="settings" />
          <Button onPress={() => session.showMenu()}>Menu</Button>
        </div>
        <CommandHints />
      </div>
    </Screen>
  );
}
