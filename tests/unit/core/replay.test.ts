import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MalformedData } from '../../../src/core/bits';
import { createInput, NO_POINTER } from '../../../src/core/input';
import { decodeInputs, encodeInputs } from '../../../src/core/input-codec';
import { finish } from '../../../src/core/job';
import { MAX_RECORDED_TICKS, Recording } from '../../../src/core/recording';
import { hashState } from '../../../src/core/snapshot';
import { KEYFRAME_TICKS, playTo, Timeline } from '../../../src/core/timeline';
import { GAMES } from '../../support/games';
import { inputsOf, recordBot, recordInputs } from '../../support/replays';

const [game] = GAMES;
const bits = fc.oneof(fc.nat(7), fc.nat(0xffff));
const pointerX = fc.oneof(fc.constant(NO_POINTER), fc.nat(320));
const stretches = fc.array(fc.tuple(fc.record({ held: bits, pressed: bits, pointerX }), fc.nat(30)), { maxLength: 25 });
const inputs = stretches.map((list) => list.flatMap(([input, ticks]) => Array(ticks).fill({ ...input })));

function decode(bytes, ticks) {
  const recording = new Recording(game, 1);
  finish(decodeInputs(bytes, ticks, recording));
  return recording;
}

describe('inputs as bytes', () => {
  test('come back the same', () => {
    fc.assert(
      fc.property(inputs, (list) => {
        const decoded = inputsOf(decode(encodeInputs(recordInputs(game, 1, list)), list.length));
        expect(JSON.stringify(decoded)).toBe(JSON.stringify(list));
      }),
    );
  });

  test('are read in full or refused, whichever byte is changed and wherever they are cut', () => {
    let refused = 0;
    fc.assert(
      fc.property(inputs, fc.nat(), fc.nat(255), fc.boolean(), (list, place, byte, cut) => {
        const bytes = encodeInputs(recordInputs(game, 1, list));
        bytes[place % bytes.length] = byte;
        try {
          expect(decode(cut ? bytes.subarray(0, place % bytes.length) : bytes, list.length).ticks).toBe(list.length);
        } catch (error) {
          if (!(error instanceof MalformedData)) throw error;
          refused++;
        }
      }),
    );
    expect(refused).toBeGreaterThan(30);
  });

  test('are kept for four hours and no longer', () => {
    const recording = new Recording(game, 1);
    const input = createInput();
    for (let tick = 0; tick < MAX_RECORDED_TICKS + 5; tick++) {
      input.held = tick === MAX_RECORDED_TICKS - 1 ? 4 : 0;
      recording.add(input);
    }
    const decoded = decode(encodeInputs(recording), recording.ticks);
    expect(decoded.ticks).toBe(4 * 60 * 60 * 60);
    expect(inputsOf(decoded.slice(decoded.ticks - 2, decoded.ticks)).map(({ held }) => held)).toEqual([0, 4]);
  });
});

describe.each(GAMES)('a timeline of $title', (game) => {
  test('gives the state that the run had at any tick, in any order', () => {
    const { recording, state } = recordBot(game, 4, 2 * KEYFRAME_TICKS);
    const timeline = finish(Timeline.build(decodeFor(recording)));
    expect(hashState(timeline.end)).toBe(hashState(state));
    for (const tick of [state.tick, 0, KEYFRAME_TICKS + 1, KEYFRAME_TICKS - 1, KEYFRAME_TICKS, 7, state.tick + 9]) {
      expect(hashState(timeline.stateAt(tick))).toBe(hashState(playTo(recording, game.start(4), tick)));
    }
  });

  test('stays finite under inputs that no device could give', () => {
    const wild = fc.record({ held: bits, pressed: bits, pointerX: fc.integer({ min: -32768, max: 32767 }) });
    const list = fc.sample(wild, 300).flatMap((input) => Array(8).fill(input));
    const { end } = finish(Timeline.build(recordInputs(game, 1, list)));
    JSON.stringify(end, (key, value) => {
      if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
      return value;
    });
    expect(end.tick).toBeGreaterThan(100);
  });
});

function decodeFor(recording) {
  const copy = new Recording(recording.game, recording.seed);
  finish(decodeInputs(encodeInputs(recording), recording.ticks, copy));
  return copy;
}

test('a seek never plays more than the ticks since one keyframe', () => {
  let steps = 0;
  const counted = { ...game, step: () => steps++ };
  const idle = Array(10 * KEYFRAME_TICKS).fill(createInput());
  const timeline = finish(Timeline.build(recordInputs(counted, 1, idle)));
  steps = 0;
  expect(timeline.stateAt(idle.length - 1).tick).toBe(idle.length - 1);
  expect(steps).toBe(KEYFRAME_TICKS - 1);
});
