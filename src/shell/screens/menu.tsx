import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { toHex } from '../../core/color';
import { CATALOGUE, type Listing, listingOf } from '../../games';
import { withGame } from '../lazy';
import { MENU_PANELS, type ScreenProps } from '../panels';
import { bestScore } from '../storage/scores';
import { CommandHints } from '../ui/hints';
import { Logo } from '../ui/logo';
import { Sprite } from '../ui/pixels';
import { PanelButton, Screen } from '../ui/screen';

/** The game that has been chosen and is still on its way. Until it comes, no other is previewed. */
const opening = signal<Listing | undefined>(undefined);

function GameCard({ arcade: { session }, game }: ScreenProps & { game: Listing }): JSX.Element {
  const selected = (listingOf(session.game.id) ?? CATALOGUE[0]) === game;
  function preview(): void {
    if (!opening.value) withGame(session, game, (chosen) => chosen === session.game || session.showMenu(chosen));
  }
  async function open(): Promise<void> {
    opening.value = game;
    await withGame(session, game, (chosen) => session.open(chosen));
    if (opening.value === game) opening.value = undefined;
  }
  return (
    <button
      type="button"
      class="game"
      style={{ '--accent': toHex(game.accent) }}
      data-primary={selected || undefined}
      onFocus={preview}
      onPointerMove={({ currentTarget }) => currentTarget.focus()}
      onClick={open}
    >
      <Sprite art={game.icon} />
      <strong>{game.title}</strong>
      <small>{opening.value === game ? 'Loading' : `Best ${bestScore(game.id)}`}</small>
    </button>
  );
}

/** The selected game plays itself behind this screen. */
export function Menu({ arcade }: ScreenProps): JSX.Element {
  return (
    <Screen class="menu" label="Menu">
      <Logo />
      <div class="shelf">
        <p class="goal">{arcade.session.game.goal}</p>
        <div class="games">
          {CATALOGUE.map((game) => (
            <GameCard key={game.id} arcade={arcade} game={game} />
          ))}
        </div>
        <div class="actions">
          {MENU_PANELS.map((id) => (
            <PanelButton key={id} id={id} />
          ))}
          <a class="button" href="bench.html">
            Benchmark
          </a>
        </div>
        <CommandHints />
      </div>
    </Screen>
  );
}
