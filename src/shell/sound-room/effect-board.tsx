import type { JSX } from 'preact';
import type { ToneRenderer } from '../../audio';
import { FIELD_WIDTH } from '../../core/field';
import type { Game } from '../../core/game';
import { Button } from '../ui/screen';

/** `PlayerDidFire` becomes "Player fire", and `EnemyWasHit` becomes "Enemy hit". */
function caption(name: string): string {
  return name.replace(/Did|Was/, '').replace(/\B[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** A button for each of a game's effects. */
export function EffectBoard({ audio, cues }: { audio: ToneRenderer; cues: Game['cues'] }): JSX.Element {
  return (
    <>
      <h3>Effects</h3>
      <div class="effects">
        {Object.entries(cues).map(([name, cue]) => (
          <Button key={name} onPress={() => audio.observe({ cue, x: FIELD_WIDTH / 2, streak: 0 })}>
            {caption(name)}
          </Button>
        ))}
      </div>
    </>
  );
}
