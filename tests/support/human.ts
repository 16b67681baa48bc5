import { FIRE, LEFT, RIGHT } from '../../src/core/controls';
import { FIELD_WIDTH, seconds } from '../../src/core/field';
import { createInput, hold, type Input } from '../../src/core/input';
import { chance, createRandom, nextRandom, type Random, randomBetween } from '../../src/core/random';

/** A log-normal duration, as people's timings are, in ticks. */
function duration(random: Random, medianSeconds: number, spread: number) {
  const normal = Math.sqrt(-2 * Math.log(1 - nextRandom(random))) * Math.cos(2 * Math.PI * nextRandom(random));
  return Math.max(1, seconds(medianSeconds * Math.exp(spread * normal)));
}

function* repeat(value: number, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) yield value;
}

function* steering(random: Random, pace: number): Generator<number, never> {
  for (;;) {
    yield* repeat(0, duration(random, 0.3 / pace, 0.6));
    yield* repeat(chance(random, 0.5) ? LEFT : RIGHT, duration(random, 0.25 / pace, 0.6));
  }
}

function* tapping(random: Random, medianGapSeconds: number): Generator<number, never> {
  for (;;) {
    yield* repeat(0, duration(random, medianGapSeconds, 0.5));
    yield* repeat(FIRE, duration(random, 0.09, 0.25));
  }
}

/** Smooth reaches to anywhere on the field, with a rest after each. */
function* reaching(random: Random): Generator<number, never> {
  for (let from = FIELD_WIDTH / 2; ; ) {
    const to = randomBetween(random, 0, FIELD_WIDTH);
    const ticks = duration(random, 0.5, 0.4);
    for (let tick = 1; tick <= ticks; tick++) {
      const eased = (1 - Math.cos((Math.PI * tick) / ticks)) / 2;
      const tremor = randomBetween(random, -0.5, 0.5);
      yield Math.min(FIELD_WIDTH, Math.max(0, Math.round(from + (to - from) * eased + tremor)));
    }
    yield* repeat(Math.round(to), duration(random, 0.25, 0.6));
    from = to;
  }
}

/** At a pace of 1, about 1.5 steering presses and 1.8 taps of fire a second. */
export function* keyboardPlayer(seed: number, pace = 1): Generator<Input> {
  const random = createRandom(seed);
  const [steer, fire, input] = [steering(random, pace), tapping(random, 0.4 / pace), createInput()];
  for (;;) {
    hold(input, steer.next().value | fire.next().value);
    yield input;
  }
}

/** About 1.2 reaches a second, and a click every two seconds. */
export function* mousePlayer(seed: number): Generator<Input> {
  const random = createRandom(seed);
  const [reach, click, input] = [reaching(random), tapping(random, 1.7), createInput()];
  for (;;) {
    hold(input, click.next().value);
    input.pointerX = reach.next().value;
    yield input;
  }
}
