import { describe, expect, test } from 'vitest';
import { catchGame } from '../../../docs/examples/catch';
import { Engine } from '../../../src/core/engine';
import { GOOD_REACTION } from '../../../src/core/game';
import { createInput } from '../../../src/core/input';
import { Loop } from '../../../src/core/loop';
import { Scene } from '../../../src/core/scene';
import { copyState, hashState } from '../../../src/core/snapshot';
import { frameTimes } from '../../support/display';
import { GAMES } from '../../support/games';
import { play } from '../../support/play';

/** Every object in a value, once for each way of reaching it. */
const objectsIn = (value) => (typeof value === 'object' ? [value, ...Object.values(value).flatMap(objectsIn)] : []);

/** Enemies wait no further than this outside the field before they fly in. */
const WINGS = 120;
const scene = new Scene();

describe.each([...GAMES, catchGame])('$title', (game) => {
  test('is in the same state on each tick at any display rate, drawn or not', () => {
    const unseen = play(game, 5);
    const expected = Array.from({ length: 400 }, () => {
      unseen.bot(1);
      return hashState(unseen.state);
    });
    for (const hertz of [30, 60, 144, 240]) {
      const engine = new Engine(game, 5);
      const loop = new Loop();
      const input = createInput();
      const hashes = [];
      for (const elapsed of frameTimes(hertz, 7 * hertz, 2)) {
        for (let ticks = loop.advance(elapsed); ticks > 0; ticks--) {
          game.bot(engine.run.state, input, GOOD_REACTION);
          engine.tick(input);
          hashes.push(hashState(engine.run.state));
        }
        engine.compose(loop.fraction);
        game.status(engine.run.state);
      }
      expect(hashes.slice(0, 400)).toEqual(expected);
    }
    expect(new Set(expected).size).toBe(400);
  });

  test('carries on from a snapshot to the same end', () => {
    const whole = play(game, 9);
    whole.bot(1500);
    const resumed = play(game, 9, copyState(whole.state));
    Object.assign(resumed.input, whole.input);
    expect(hashState(resumed.state)).toBe(hashState(whole.state));
    whole.bot(6000);
    resumed.bot(6000);
    expect(resumed.state.tick).toBeGreaterThan(1500);
    expect(hashState(resumed.state)).toBe(hashState(whole.state));
  });

  test('keeps plain data with no shared references, which the bot does not change', () => {
    const { state, bot, input } = play(game, 3);
    bot(3000);
    const objects = objectsIn(state);
    expect(new Set(objects).size).toBe(objects.length);
    expect(objects.every((object) => [Object, Array].includes(object.constructor))).toBe(true);
    const before = hashState(state);
    game.bot(state, input, GOOD_REACTION);
    expect(hashState(state)).toBe(before);
  });

  test('is lost by a player who does nothing', () => {
    const { state, run, until } = play(game);
    until(() => run.isOver);
    expect(state.outcome).toBe('lost');
  });

  test('tells observers after the step, and presenters nothing of skipped ticks', () => {
    const engine = new Engine(game, 1);
    const input = createInput();
    const seen = [];
    let presented = 0;
    engine.center.addObserver(({ tick, cue }) => seen.push({ tick, cue, hash: hashState(engine.run.state) }));
    engine.addPresenter(() => presented++);
    while (seen.length === 0) {
      game.bot(engine.run.state, input, GOOD_REACTION);
      engine.skip(input);
    }
    expect(seen[0]).toMatchObject({ tick: engine.run.state.tick, hash: hashState(engine.run.state) });
    expect(seen[0].cue.sound.layers.length).toBeGreaterThan(0);
    expect(presented).toBe(0);
  });

  test('stays finite, and in or beside the field, through an hour of its bot, over many seeds', () => {
    for (let seed = 1, played = 0; played < 60 * 60 * 60; seed++) {
      const { state, run, bot } = play(game, seed);
      while (!run.isOver && played < 60 * 60 * 60) {
        bot(1200);
        played += 1200;
        const numbers = objectsIn(state).flatMap((object) =>
          Object.values(object).filter((v) => typeof v === 'number'),
        );
        expect(numbers.every(Number.isFinite)).toBe(true);
        scene.begin(game.look, 0, 0);
        game.draw(state, scene);
        const strays = [scene.sprites, scene.boxes].flatMap((batch) =>
          [...Array(batch.count).keys()].filter((at) => !batch.isScenery(at) && batch.distanceOutside(at) > WINGS),
        );
        expect(strays).toEqual([]);
      }
    }
  });
});
