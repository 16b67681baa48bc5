import { type Control, type Direction, NO_POINTER } from '../../core/input';
import type { Arcade } from '../arcade';
import { closePanel, openPanels } from '../panels';
import { actionsOf, type BoundDevice, COMMANDS } from './bindings';
import { capture, device } from './device';
import { moveFocus, nudgeSlider, pressFocused } from './focus';
import { steers } from './touch-plan';

/** What a key or button means on a screen. */
export type Gesture = Direction | 'confirm' | 'back';

/** A key or button that is down. */
export interface Press {
  readonly on: BoundDevice;
  readonly input: string;
  /** Tells it from the same button of another pad. */
  readonly source: string;
  readonly gesture?: Gesture;
}

const inPanel = (): boolean => openPanels.value.length > 0;

/** Gives each press of a key or button exactly one job: a game's control, a command, or a gesture on a screen. */
export class Switchboard {
  private readonly held = new Map<string, Press>();

  constructor(private readonly arcade: Arcade) {
    // A direction that is already held when play begins steers at once. The press that began it does not fire.
    arcade.session.phase.subscribe(() => {
      if (!arcade.session.inPlay) return;
      for (const press of this.held.values()) this.play(press, this.controlsOf(press).filter(steers));
    });
  }

  /** Returns whether the press had a job. */
  down(press: Press): boolean {
    const { session } = this.arcade;
    const { on, input, gesture } = press;
    device.value = on;
    if (capture.value?.(on, input)) return true;

    const playing = session.inPlay;
    const controls = playing ? this.controlsOf(press) : [];
    const [command] = actionsOf(COMMANDS, on, input);
    if (controls.length > 0) this.play(press, controls);
    // On a screen a gesture beats a command, so that no remapping can lock the player out of the menus.
    else if (gesture && !playing) this.navigate(gesture);
    // A pad's pause button is also its start button.
    else if (command?.id === 'pause' && on === 'pad' && !session.inRun && !inPanel()) session.proceed();
    else if (command) this.arcade.obey(command.id);
    else if (gesture && on === 'keys') this.navigate(gesture);
    this.held.set(press.source, press);
    return this.hasJob(press);
  }

  /** Only moving about a panel or a replay repeats. Returns whether the press has a job. */
  repeat(press: Press): boolean {
    const { gesture } = press;
    const roomy = inPanel() || this.arcade.session.viewer;
    if (gesture && gesture !== 'confirm' && gesture !== 'back' && roomy && !capture.value) this.navigate(gesture);
    return this.hasJob(press);
  }

  up(source: string): void {
    this.held.delete(source);
    this.arcade.session.latch.release(source);
  }

  releaseAll(): void {
    for (const source of this.held.keys()) this.up(source);
  }

  private controlsOf({ on, input }: Press): Control[] {
    return actionsOf(this.arcade.session.game, on, input);
  }

  private hasJob(press: Press): boolean {
    return !!press.gesture || this.controlsOf(press).length + actionsOf(COMMANDS, press.on, press.input).length > 0;
  }

  private play({ source }: Press, controls: Control[]): void {
    const { latch } = this.arcade.session;
    latch.press(source, controls);
    if (controls.some(steers)) latch.pointerX = NO_POINTER;
  }

  private navigate(gesture: Gesture): void {
    const { session, bare } = this.arcade;
    const phase = session.phase.value;
    if (session.guarded.value) return;
    if (gesture === 'confirm') {
      if (pressFocused() || inPanel()) return;
      if (session.viewer) session.togglePause();
      else session.proceed();
    } else if (gesture !== 'back') {
      if (!session.inPlay && !nudgeSlider(gesture)) moveFocus(gesture);
    } else if (inPanel()) closePanel();
    else if (session.inRun && session.attempt.value.hasNext) session.togglePause();
    else if (bare) return;
    else if (session.viewer) session.viewer.close();
    else if (phase !== 'menu') session.showMenu();
  }
}
