import type { JSX } from 'preact';
import type { Game } from '../../core/game';
import type { Control, Direction } from '../../core/input';
import { touched } from '../input/fingers';
import { controlsAt, steeringOf, tapControls } from '../input/touch-plan';
import { isLive } from '../readings';
import { badgeStyle } from './hints';
import { Icon } from './pixels';

const DIRECTIONS: readonly Direction[] = ['up', 'left', 'right', 'down'];

const lit = ({ bit }: Control): string => (touched.value & bit ? 'lit' : '');

function Pad({ control }: { control: Control }): JSX.Element {
  const { id, badge, touch, opposite, label } = control;
  // A button that has no use just now leaves a gap, so that the others stay under the thumb.
  if (!isLive(control)) return <div class="touch-gap" />;
  return (
    <div class={`touch-pad ${opposite ? '' : 'tap'} ${lit(control)}`} data-control={id} style={badgeStyle(badge)}>
      {opposite ? <Icon name={touch as Direction} /> : label}
      {badge && <i>{badge.symbol}</i>}
    </div>
  );
}

function Stick({ game }: { game: Game }): JSX.Element {
  const pushed = DIRECTIONS.filter((way) => controlsAt(game, `stick-${way}`).some(lit));
  return (
    <div class={`stick ${pushed.join(' ')}`}>
      {DIRECTIONS.map((way) => (
        <Icon key={way} name={way} />
      ))}
    </div>
  );
}

/** Shows fingers where to go, beside or under the field. `Fingers` does the work. */
export function TouchControls({ game }: { game: Game }): JSX.Element {
  const steering = steeringOf(game);
  const modes = game.controls.filter(isLive).map(({ mode }) => mode);
  const pads = (controls: Control[]): JSX.Element[] =>
    controls.filter(({ mode }) => modes.includes(mode)).map((control) => <Pad key={control.id} control={control} />);
  const sided = steering === 'sides' || steering === 'buttons';
  const taps = pads(tapControls(game));
  return (
    <div class="deck" data-steering={steering} aria-hidden="true">
      <div class="port">
        {steering === 'stick' && <Stick game={game} />}
        {steering === 'drag' && (
          <div class="touch-pad track">
            <Icon name="left" /> Drag <Icon name="right" />
          </div>
        )}
        {sided && pads(controlsAt(game, 'left'))}
      </div>
      <div class="middle">{sided && taps}</div>
      <div class="starboard">{sided ? pads(controlsAt(game, 'right')) : taps}</div>
    </div>
  );
}
