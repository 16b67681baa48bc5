import type { JSX } from 'preact';
import { tell } from '../messages';
import type { ScreenProps } from '../panels';
import { settings } from '../settings';
import { RENDERER_IDS, RENDERERS, renderersOf } from '../stage/renderers';
import { Icon } from './pixels';

export function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell('The browser did not allow full screen.'));
}

/** A button that is clicked never takes focus, so the next Space or Enter still goes to the game. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** The buttons that are always in reach. */
export function Toolbar({ arcade }: ScreenProps): JSX.Element {
  const lit = renderersOf(arcade.stage.wanted.value);
  const muted = settings.muted.value;
  const phase = arcade.session.phase.value;
  return (
    <nav class="toolbar" aria-label="Arcade" onMouseDown={keepFocus}>
      <button
        type="button"
        class="flip"
        aria-label={`2D 3D flip, now ${lit.map((id) => RENDERERS[id].label).join(' and ')}`}
        onClick={() => arcade.obey('flip')}
      >
        {RENDERER_IDS.map((id) => (
          <span key={id} class={lit.includes(id) ? 'lit' : undefined}>
            {RENDERERS[id].label}
          </span>
        ))}
      </button>
      <button type="button" aria-label="Mute" aria-pressed={muted} onClick={() => arcade.obey('mute')}>
        <Icon name={muted ? 'muted' : 'sound'} />
      </button>
      {document.fullscreenEnabled && (
        <button type="button" aria-label="Full screen" onClick={toggleFullScreen}>
          <Icon name="expand" />
        </button>
      )}
      {phase !== 'menu' && (
        <button
          type="button"
          aria-label="Pause"
          aria-pressed={phase === 'paused'}
          disabled={phase !== 'playing' && phase !== 'paused'}
          onClick={() => arcade.obey('pause')}
        >
          <Icon name="pause" />
        </button>
      )}
    </nav>
  );
}
