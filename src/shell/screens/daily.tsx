import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { toHex } from '../../core/color';
import type { Game } from '../../core/game';
import { CATALOGUE } from '../../games';
import { withGame } from '../lazy';
import { openPanels, type ScreenProps } from '../panels';
import { dailyBest, today } from '../storage/daily';
import { Sprite } from '../ui/pixels';

const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeZone: 'UTC' });

export function Daily({ arcade: { session } }: ScreenProps): JSX.Element {
  const day = today();
  const start = (game: Game): void =>
    batch(() => {
      openPanels.value = [];
      session.open(game, 'player', { daily: true });
    });
  return (
    <>
      <h3>
        <time dateTime={day}>{DAYS.format(new Date(day))}</time>
      </h3>
      <p class="prose">
        Everyone gets the same start today. Try as often as you like, and send a link to your best run. The next
        challenge comes at midnight UTC.
      </p>
      <div class="games">
        {CATALOGUE.map((game) => (
          <button
            key={game.id}
            type="button"
            class="game"
            style={{ '--accent': toHex(game.accent) }}
            data-primary={game.id === session.game.id || undefined}
            onClick={() => withGame(session, game, start)}
          >
            <Sprite art={game.icon} />
            <strong>{game.title}</strong>
            <small>Today {dailyBest(game.id, day)}</small>
          </button>
        ))}
      </div>
    </>
  );
}
