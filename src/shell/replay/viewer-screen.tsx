import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { seconds, TICKS_PER_SECOND } from '../../core/field';
import type { ScreenProps } from '../panels';
import { readings } from '../readings';
import type { StageMode } from '../stage/renderers';
import { clock } from '../ui/clock';
import { Range } from '../ui/fields';
import { ICONS, Pixels } from '../ui/pixels';
import { Button, Screen } from '../ui/screen';
import { linkTo } from './link';
import { progress } from './loading';
import { ShareButtons } from './share';
import { VIEWER_SPEEDS, type Viewer } from './viewer';
import './viewer.css';

/** How far an arrow key or the pad moves the seek bar. */
const NUDGE_TICKS = seconds(5);

const PICTURES = {
  Play: ICONS.play,
  Pause: ICONS.pause,
  'Step back': '##....# ##...## ##..### ##.#### ##..### ##...## ##....#',
  'Step forward': '#....## ##...## ###..## ####.## ###..## ##...## #....##',
  Slower: '...... ...... ###### ###### ...... ......',
  Faster: '..##.. ..##.. ###### ###### ..##.. ..##..',
};

interface ViewerProps extends ScreenProps {
  readonly viewer: Viewer;
}

/** A key with nothing to do stays focusable, so that an arrow or a pad never loses its place. */
function Key({ name, idle, onPress }: { name: keyof typeof PICTURES; idle?: boolean; onPress(): void }): JSX.Element {
  const main = name === 'Play' || name === 'Pause';
  return (
    <button
      type="button"
      class={main ? 'play' : undefined}
      data-primary={main || undefined}
      aria-label={`${name}${main ? ' replay' : ''}`}
      aria-disabled={idle}
      onClick={() => idle || onPress()}
    >
      <Pixels picture={PICTURES[name]} />
    </button>
  );
}

/** It follows every tick, and so is a component of its own. */
function SeekBar({ viewer }: { viewer: Viewer }): JSX.Element {
  const tick = readings.tick.value;
  const end = viewer.timeline.end.tick;
  return (
    <Range
      label="Seek"
      min={0}
      max={Math.max(1, end)}
      step={1}
      nudge={NUDGE_TICKS}
      value={tick}
      text={`${clock(tick / TICKS_PER_SECOND)} / ${clock(end / TICKS_PER_SECOND)}`}
      onSlide={(to) => viewer.scrub(to)}
      onSettle={() => viewer.endScrub()}
    />
  );
}

function Transport({ arcade: { session }, viewer }: ViewerProps): JSX.Element {
  const speed = viewer.speed.value;
  const gear = VIEWER_SPEEDS.indexOf(speed);
  const shift = (by: number): void => {
    viewer.speed.value = VIEWER_SPEEDS[gear + by];
  };
  return (
    <div class="transport">
      <Key name="Step back" onPress={() => viewer.seek(viewer.tick - 1)} />
      <Key name={session.phase.value === 'playing' ? 'Pause' : 'Play'} onPress={() => session.togglePause()} />
      <Key name="Step forward" onPress={() => viewer.seek(viewer.tick + 1)} />
      <Key name="Slower" idle={gear === 0} onPress={() => shift(-1)} />
      <output aria-label="Speed">{speed < 1 ? `1/${1 / speed}` : speed}×</output>
      <Key name="Faster" idle={gear === VIEWER_SPEEDS.length - 1} onPress={() => shift(1)} />
    </div>
  );
}

function ViewerScreen({ arcade, viewer }: ViewerProps): JSX.Element {
  const { session, stage } = arcade;
  const { recording, end } = viewer.timeline;
  const split = stage.wanted.value === 'split';
  const alone = useRef<StageMode>('3d');
  if (!split) alone.current = stage.wanted.value;
  const over = session.phase.value === 'over';
  return (
    <Screen class="viewer" label="Replay" focusKey={viewer}>
      <SeekBar viewer={viewer} />
      <Transport arcade={arcade} viewer={viewer} />
      <div class="actions">
        <button type="button" aria-disabled={over} onClick={() => over || viewer.takeOver()}>
          Take over
        </button>
        <Button onPress={() => viewer.challenge()}>Beat this run</Button>
        <button type="button" aria-pressed={split} onClick={() => stage.request(split ? alone.current : 'split')}>
          Split
        </button>
        <ShareButtons link={() => linkTo(viewer.code, location.href)} gameId={recording.game.id} score={end.score} />
        <Button onPress={() => viewer.close()}>Close</Button>
      </div>
    </Screen>
  );
}

/** Says over the field why the replay has stopped. */
function Ending({ arcade: { session } }: ScreenProps): JSX.Element | null {
  const { state, hasNext } = session.attempt.value;
  if (session.phase.value === 'playing' || hasNext) return null;
  const words = { playing: 'End of the replay', won: 'Won', lost: 'Game over' };
  return <p class="ending">{words[state.outcome]}</p>;
}

function Progress(): JSX.Element | null {
  return progress.value === undefined ? null : (
    <label class="loading">
      Loading the run
      <progress value={progress.value} />
    </label>
  );
}

/** The viewer's controls while a replay is on, and a progress bar while a long run loads. */
export function ReplayLayer({ arcade }: ScreenProps): JSX.Element {
  const { viewer } = arcade.session;
  return (
    <>
      {viewer && <Ending arcade={arcade} />}
      {viewer && <ViewerScreen arcade={arcade} viewer={viewer} />}
      <Progress />
    </>
  );
}
