import { signal } from '@preact/signals';
import { FIELD_WIDTH } from '../../core/field';
import type { Control, Direction } from '../../core/input';
import { clamp } from '../../core/maths';
import type { Arcade } from '../arcade';
import { controlsAt, steeringOf, tapControls } from './touch-plan';

export type Spot = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** A finger keeps the role that it lands with, so that a slip never turns steering into a tap. */
type Role = 'tap' | 'side' | 'stick' | 'drag';

interface Finger {
  readonly role: Role;
  /** Where it landed, or the centre of its stick. */
  origin: Spot;
  spot: Spot;
  strayed: boolean;
  controls: readonly Control[];
}

/** The share of the window's width that belongs to each side. */
const SIDE_SHARE = 1 / 3;
/** In CSS pixels: how far a tap may stray, and how far a stick must be pushed and can be. */
const TAP_SLOP = 12;
const STICK_DEAD_ZONE = 12;
const STICK_REACH = 40;
/** Each of a stick's eight ways gets an equal slice of the circle. */
const SLICE = Math.tan(Math.PI / 8);

/** The controls that fingers hold, for lighting their buttons. */
export const touched = signal(0);

function sideOf({ clientX }: Spot): 'left' | 'middle' | 'right' {
  const share = clientX / innerWidth;
  return share < SIDE_SHARE ? 'left' : share > 1 - SIDE_SHARE ? 'right' : 'middle';
}

function elementAt({ clientX, clientY }: Spot, selector: string): HTMLElement | null | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(selector);
}

/** The ways in which a stick is pushed. A thumb that goes past its reach drags it along, so turning back is quick. */
function pushStick(finger: Finger): Direction[] {
  const { spot, origin } = finger;
  const x = spot.clientX - origin.clientX;
  const y = spot.clientY - origin.clientY;
  const push = Math.hypot(x, y);
  const kept = Math.min(1, STICK_REACH / push);
  finger.origin = { clientX: spot.clientX - x * kept, clientY: spot.clientY - y * kept };
  const ways: Direction[] = [];
  if (Math.abs(x) > Math.abs(y) * SLICE) ways.push(x < 0 ? 'left' : 'right');
  if (Math.abs(y) > Math.abs(x) * SLICE) ways.push(y < 0 ? 'up' : 'down');
  return push > STICK_DEAD_ZONE ? ways : [];
}

/** Plays the game with any number of fingers, each on its own. A mouse with its button down is one more. */
export class Fingers {
  private readonly fingers = new Map<string, Finger>();

  constructor(private readonly arcade: Arcade) {}

  land(id: string, spot: Spot, isMouse: boolean): void {
    const role = this.roleAt(spot, isMouse);
    if (!role) return;
    const base = role === 'stick' ? elementAt(spot, '.stick')?.getBoundingClientRect() : undefined;
    const origin = base ? { clientX: base.x + base.width / 2, clientY: base.y + base.height / 2 } : spot;
    this.fingers.set(id, { role, origin, spot, strayed: false, controls: [] });
    this.move(id, spot);
  }

  move(id: string, spot: Spot): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    finger.spot = spot;
    finger.strayed ||= Math.abs(spot.clientX - finger.origin.clientX) > TAP_SLOP;
    if (finger.role === 'drag') this.steerTo(spot);
    else this.hold(id, finger, this.controlsUnder(finger));
  }

  /** A finger that was to drag, but lifts where it landed, has tapped. A cancelled one has not. */
  lift(id: string, cancelled: boolean): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    const tapped = finger.role === 'drag' && !finger.strayed && !cancelled;
    if (tapped) this.hold(id, finger, tapControls(this.arcade.session.game));
    this.hold(id, finger, []);
    this.fingers.delete(id);
  }

  cancelAll(): void {
    for (const id of this.fingers.keys()) this.lift(id, true);
  }

  /** Looks again at what each finger is on, for when the buttons have changed under them. */
  refresh(): void {
    for (const [id, { spot }] of this.fingers) this.move(id, spot);
  }

  /** Steers to the field x under a spot, in a game that is steered that way. */
  steerTo({ clientX, clientY }: Spot): void {
    const { session, stage } = this.arcade;
    const x = session.game.usesPointer && !session.viewer ? stage.fieldX(clientX, clientY) : undefined;
    if (x !== undefined) session.latch.pointerX = clamp(Math.round(x), 0, FIELD_WIDTH);
  }

  private roleAt(spot: Spot, isMouse: boolean): Role | undefined {
    const { game } = this.arcade.session;
    const steering = steeringOf(game);
    const button = this.buttonAt(spot);
    if (button) return tapControls(game).includes(button) ? 'tap' : 'side';
    if (steering === 'stick') return isMouse || spot.clientX < innerWidth / 2 ? 'stick' : 'tap';
    if (steering === 'drag') {
      return isMouse || [...this.fingers.values()].some(({ role }) => role === 'drag') ? 'tap' : 'drag';
    }
    // A finger that just misses a button must not be taken for a tap on the field.
    if (steering === 'buttons' && !isMouse && !this.arcade.bare) return elementAt(spot, '.clear') ? 'tap' : undefined;
    return sideOf(spot) === 'middle' ? 'tap' : 'side';
  }

  private buttonAt(spot: Spot): Control | undefined {
    const id = elementAt(spot, '[data-control]')?.dataset.control;
    return this.arcade.session.game.controls.find((control) => control.id === id);
  }

  private controlsUnder(finger: Finger): readonly Control[] {
    const { game } = this.arcade.session;
    if (finger.role === 'tap') return tapControls(game);
    if (finger.role === 'stick') return pushStick(finger).flatMap((way) => controlsAt(game, `stick-${way}`));
    const button = this.buttonAt(finger.spot);
    const side = sideOf(finger.spot);
    if (button) return tapControls(game).includes(button) ? [] : [button];
    // A thumb that slips off its button keeps hold of it.
    if (finger.controls.length === 1 && finger.controls[0].touch === side) return finger.controls;
    return side === 'middle' ? [] : controlsAt(game, side);
  }

  /** Each control is its own source, so that one already held is not pressed again. */
  private hold(id: string, finger: Finger, controls: readonly Control[]): void {
    const { latch } = this.arcade.session;
    for (const control of finger.controls) if (!controls.includes(control)) latch.release(`${id} ${control.id}`);
    for (const control of controls) latch.press(`${id} ${control.id}`, [control]);
    finger.controls = controls;
    touched.value = [...this.fingers.values()]
      .flatMap((each) => each.controls)
      .reduce((bits, { bit }) => bits | bit, 0);
  }
}
