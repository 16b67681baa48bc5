import type { ComponentType, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { handheld } from '../input/device';
import { openPanels, type ScreenProps } from '../panels';
import { replayKit } from '../replay';
import { GameOver } from '../screens/game-over';
import { Menu } from '../screens/menu';
import { Pause } from '../screens/pause';
import { Ready } from '../screens/ready';
import type { Phase } from '../session';
import { LiveKeys } from './hints';
import { Announcer, Banner, Hud } from './hud';
import { MessageList } from './message-list';
import { Panel } from './panel';
import { Toolbar } from './toolbar';
import { TouchControls } from './touch-controls';

const SCREENS: Partial<Record<Phase, ComponentType<ScreenProps>>> = {
  menu: Menu,
  ready: Ready,
  paused: Pause,
  over: GameOver,
};

/** Everything on the page but the stage. */
export function App({ arcade }: ScreenProps): JSX.Element {
  const [broken] = useErrorBoundary((error) => arcade.fail(error));
  return (
    <>
      {arcade.isRunning && !arcade.bare && !broken && <Cabinet arcade={arcade} />}
      <MessageList arcade={arcade} />
      <Announcer arcade={arcade} />
    </>
  );
}

function Cabinet({ arcade }: ScreenProps): JSX.Element {
  const { session, stage } = arcade;
  const clear = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stage.keepClear(clear.current as Element), []);
  const phase = session.phase.value;
  const playing = phase === 'playing' && session.pilot === 'player';
  const panel = openPanels.value.at(-1);
  const PhaseScreen = !session.viewer && SCREENS[phase];
  const ReplayLayer = replayKit.value?.ReplayLayer;
  return (
    <div class="cabinet" data-phase={phase}>
      {(phase !== 'menu' || panel) && <h1 class="unseen">Flipside Arcade: {session.game.title}</h1>}
      {phase !== 'menu' && <Hud arcade={arcade} />}
      <div ref={clear} class="clear">
        {phase === 'playing' && <Banner />}
        {playing && <LiveKeys game={session.game} />}
      </div>
      {handheld.value && playing && <TouchControls game={session.game} />}
      {panel ? <Panel key={panel} arcade={arcade} id={panel} /> : PhaseScreen && <PhaseScreen arcade={arcade} />}
      {ReplayLayer && <ReplayLayer arcade={arcade} />}
      <Toolbar arcade={arcade} />
    </div>
  );
}
