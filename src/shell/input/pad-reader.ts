/** The buttons of the standard layout, in the browser's order. */
const BUTTONS =
  'south east west north leftShoulder rightShoulder leftTrigger rightTrigger select start L3 R3 dpad-up dpad-down dpad-left dpad-right'.split(
    ' ',
  );

/** What each axis of the standard layout means at its low and its high end. */
const AXES = ['leftStick', 'rightStick'].flatMap((stick) => [
  [`${stick}-left`, `${stick}-right`],
  [`${stick}-up`, `${stick}-down`],
]);

/** A worn stick drifts by up to a third. It engages beyond that, and lets go a little sooner so as not to chatter. */
const ENGAGE_AT = 0.45;
const RELEASE_AT = 0.35;

/** Some pads report their cross as one axis: it rests beyond 1, and runs clockwise from up in eight steps. */
const HAT_RESTS_BEYOND = 1.05;
const HAT_STEPS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

export type PadState = Pick<Gamepad, 'mapping' | 'axes' | 'buttons'>;

/** Turns one pad's numbers into the names of the inputs that are down. */
export class PadReader {
  down: ReadonlySet<string> = new Set();
  /** Where each axis stood at first. On a pad of unknown layout, a trigger rests at one end of its travel. */
  private readonly rests: readonly number[];

  constructor({ mapping, axes }: PadState) {
    this.rests = axes.map((value, index) => (mapping !== 'standard' && index > 1 && Math.abs(value) > 0.9 ? value : 0));
  }

  read({ mapping, axes, buttons }: PadState): void {
    const down = new Set<string>();
    buttons.forEach(({ pressed }, index) => {
      if (pressed) down.add(BUTTONS[index] ?? `button${index}`);
    });
    axes.forEach((value, index) => {
      const rest = this.rests[index] ?? 0;
      if (rest > HAT_RESTS_BEYOND) {
        for (const way of HAT_STEPS[Math.round((value + 1) * 3.5)]?.split(' ') ?? []) down.add(`dpad-${way}`);
        return;
      }
      const push = value - rest;
      // On an unknown layout a later axis may be a trigger that settles at one end, so it steers nothing by default.
      const names = mapping === 'standard' || index < 2 ? AXES[index] : undefined;
      const name = names?.[+(push > 0)] ?? `axis${index}${push > 0 ? '+' : '-'}`;
      if (Math.abs(push) > (this.down.has(name) ? RELEASE_AT : ENGAGE_AT)) down.add(name);
    });
    this.down = down;
  }
}
