import { describe, expect, it } from 'vitest';
import { FIRE, LEFT, RIGHT } from '../../../src/core/controls';
import { FIELD_HEIGHT, FIELD_WIDTH, seconds } from '../../../src/core/field';
import { countAlive, spawn } from '../../../src/core/pool';
import { Scene } from '../../../src/core/scene';
import { copyState, hashState } from '../../../src/core/snapshot';
import { breakout } from '../../../src/games/breakout';
import { CAPSULE_ART } from '../../../src/games/breakout/art';
import { buildWall } from '../../../src/games/breakout/bricks';
import { CATCH, LASER, LIFE, PLAIN, SLOW, TRIPLE, WIDE } from '../../../src/games/breakout/kinds';
import { ballSpeed } from '../../../src/games/breakout/pace';
import { PADDLE_WIDTH, RESTING_Y, WIDE_PADDLE_WIDTH } from '../../../src/games/breakout/paddle';
import { DOWN, inFlight, scene, UP } from '../../support/breakout';
import { play } from '../../support/play';

type Game = ReturnType<typeof inFlight>;

/** A game whose ball rattles in a cage, so that it neither scores nor is lost. */
const caged = () => scene(['#=#=#=', '#.o..#', '#=#=#='], 30);

function give({ state, step }: Game, kind: number) {
  Object.assign(spawn(state.capsules), { kind, x: state.paddle.x, y: RESTING_Y });
  step();
}

function dropBall({ ball, step }: Game, x: number, y: number) {
  Object.assign(ball, { x, y, restTicks: 0, headingY: Math.abs(ball.headingY) });
  step();
}

describe('the paddle', () => {
  it('is at the pointer at once, with nothing to interpolate, and stops at the walls', () => {
    const { state, step } = play(breakout);
    step(1, 0, 75);
    expect(state.paddle).toMatchObject({ x: 75, dx: 0 });
    step(1, 0, 0);
    expect(state.paddle.x).toBe(10 + PADDLE_WIDTH / 2);
  });

  it('moves a little for a tap of a key, and crosses the arena in a second when it is held', () => {
    const { state, step } = play(breakout);
    step(3, RIGHT);
    step(5);
    expect(state.paddle.x - 160).toBeGreaterThan(3);
    expect(state.paddle.x - 160).toBeLessThan(8);
    step(seconds(1), RIGHT);
    step(seconds(1), LEFT);
    expect(state.paddle.x).toBe(10 + PADDLE_WIDTH / 2);
  });
});

describe('the serve', () => {
  it('keeps the ball on the paddle until a press', () => {
    const { state, step, posted } = play(breakout);
    const [ball] = state.balls;
    const offset = ball.x - state.paddle.x;
    step(seconds(3), 0, 90);
    expect(ball.x).toBeCloseTo(90 + offset);
    expect(ball.y).toBe(RESTING_Y);
    step(2, FIRE);
    expect(ball.y).toBeLessThan(RESTING_Y);
    expect(posted('BallWasServed')).toHaveLength(1);
  });

  it('ignores a button that is still down from starting the game', () => {
    const { input, step, posted } = play(breakout);
    input.held = FIRE;
    step(30, FIRE);
    expect(posted('BallWasServed')).toHaveLength(0);
  });

  it('happens by itself after 8 s', () => {
    const { until, posted } = play(breakout);
    expect(until(() => posted('BallWasServed').length)).toBe(seconds(8));
  });
});

describe('the pace', () => {
  it('rises at the 4th and 12th paddle hit, with the tempo, and a new serve resets it', () => {
    const game = caged();
    const { state } = game;
    const served = ballSpeed(state);
    const quickHits = [];
    for (let hit = 1; hit <= 20; hit++) {
      const before = { speed: ballSpeed(state), bpm: breakout.status(state).bpm };
      dropBall(game, state.paddle.x, RESTING_Y);
      if (ballSpeed(state) > before.speed && breakout.status(state).bpm > before.bpm) quickHits.push(hit);
    }
    expect(quickHits).toEqual([4, 12]);
    dropBall(game, 20, FIELD_HEIGHT - 3.1);
    game.until(() => state.phase === 'serving');
    expect(ballSpeed(state)).toBe(served);
  });

  it('rises only the first time that the ball reaches the ceiling', () => {
    const { ball, step, posted } = inFlight(100, 25, 7, UP);
    step();
    const before = Math.hypot(ball.dx, ball.dy);
    step(10);
    expect(Math.hypot(ball.dx, ball.dy)).toBeGreaterThan(before * 1.1);
    step(40);
    expect(posted('WallWasHit').length).toBeGreaterThan(1);
    expect(posted('BallDidSpeedUp')).toHaveLength(1);
  });
});

describe('capsules', () => {
  it('each carry a sign of their own', () => {
    const signs = CAPSULE_ART.map(({ cells }) => cells.map((ink) => ink?.glow).join());
    expect(new Set(signs).size).toBe(6);
  });

  it('widen the paddle until another mode replaces that, which then runs out', () => {
    const game = caged();
    const { paddle } = game.state;
    give(game, WIDE);
    game.step(30);
    expect(paddle.width).toBe(WIDE_PADDLE_WIDTH);
    give(game, LASER);
    game.step(30);
    expect(paddle).toMatchObject({ mode: LASER, width: PADDLE_WIDTH });
    game.until(() => game.posted('PaddleModeDidEnd').length);
    expect(paddle.mode).toBe(PLAIN);
  });

  it('slow the ball for ten seconds', () => {
    const game = caged();
    const usual = ballSpeed(game.state);
    give(game, SLOW);
    expect(ballSpeed(game.state)).toBeLessThan(usual * 0.75);
    expect(game.until(() => ballSpeed(game.state) === usual)).toBe(seconds(10));
  });

  it.each([
    ['a press', (game: Game) => game.step(1, FIRE)],
    ['three seconds', (game: Game) => game.step(seconds(3))],
    ['another mode', (game: Game) => give(game, WIDE)],
  ])('catch the ball until %s', (_, release) => {
    const game = caged();
    give(game, CATCH);
    dropBall(game, 165, RESTING_Y);
    game.step(20, 0, 100);
    expect(game.ball.x).toBeCloseTo(105);
    release(game);
    game.step(2);
    expect(game.ball.y).toBeLessThan(RESTING_Y);
  });

  it('arm a laser whose bolts each break the lowest brick above them', () => {
    const game = scene(['#=#=#=..R=R=', '#.o..#..Y=Y=', '#=#=#=..C=..'], 30);
    game.step(5, FIRE, 160);
    expect(game.posted('PlayerDidFire')).toHaveLength(0);
    give(game, LASER);
    game.step(1, FIRE);
    game.step(seconds(1));
    expect(game.picture()).toEqual(['#=#=#=..R=R=', '#....#..Y=..', '#=#=#=......']);
  });

  it('make three balls, and a life goes only with the last', () => {
    const game = inFlight(160, 150, 30, DOWN);
    const { state } = game;
    give(game, TRIPLE);
    expect(new Set(state.balls.map(({ headingX }) => headingX)).size).toBe(3);
    for (const [lost, ball] of state.balls.entries()) {
      expect([countAlive(state.balls), state.lives]).toEqual([3 - lost, 3]);
      dropBall({ ...game, ball }, 20, FIELD_HEIGHT - 3.1);
    }
    expect(state.lives).toBe(2);
  });

  it('give a life', () => {
    const game = caged();
    give(game, LIFE);
    expect(game.state.lives).toBe(4);
  });
});

describe('a run', () => {
  it('guards the floor with a net for a moment after a lost life', () => {
    const game = caged();
    const { state } = game;
    dropBall(game, 20, FIELD_HEIGHT - 3.1);
    game.until(() => state.phase === 'playing');
    dropBall(game, 30, RESTING_Y);
    expect(game.posted('NetWasHit')).toHaveLength(1);
    state.paddle.netTicks = 1;
    dropBall(game, 30, RESTING_Y);
    game.step(20);
    expect(state.lives).toBe(1);
  });

  it.each([
    ['does nothing', 0],
    ['hides on the left', LEFT | FIRE],
    ['hides on the right', RIGHT | FIRE],
  ])('is lost, with the last ball, by a player who %s', (_, held) => {
    const { state, run, until, posted } = play(breakout);
    until(() => run.isOver, held, seconds(90));
    expect(state).toMatchObject({ outcome: 'lost', lives: 0 });
    expect(posted('PlayerDidLoseLife')).toHaveLength(3 + posted('PlayerDidGainLife').length);
    expect(posted('GameDidEnd')).toHaveLength(1);
  });

  it('pays for spare time, and is won by clearing the last level', () => {
    const { state, run, until, posted } = inFlight(20, 30, 10, UP);
    Object.assign(state, buildWall(['R=#=']), { level: 12, levelTicks: seconds(99.5) });
    until(() => run.isOver);
    expect(state).toMatchObject({ outcome: 'won', level: 12, score: 100 + 20 * 50 + 3 * 5000 });
    expect(posted('GameWasWon')).toHaveLength(1);
  });

  it('has a different sound for every notification', () => {
    const sounds = Object.values(breakout.cues).map(({ sound }) => JSON.stringify(sound.layers));
    expect(new Set(sounds).size).toBe(sounds.length);
  });

  it('carries on alike from a snapshot, whether or not it is drawn', () => {
    const original = play(breakout, 7);
    original.bot(seconds(20));
    const copy = play(breakout, 7, copyState(original.state));
    Object.assign(copy.input, original.input);
    original.bot(seconds(10));
    for (let tick = 0; tick < seconds(10); tick += 20) {
      breakout.draw(copy.state, new Scene());
      breakout.status(copy.state);
      copy.bot(20);
    }
    expect(hashState(copy.state)).toBe(hashState(original.state));
  });
});

describe('the bot', () => {
  it('clears each level in under three minutes, given lives enough', () => {
    const { state, bot, posted } = play(breakout, 3);
    state.lives = 20;
    bot(seconds(30 * 60));
    const clears = posted('LevelDidClear').map(({ tick }) => tick);
    expect([state.outcome, clears.length]).toEqual(['won', 12]);
    expect(Math.max(...clears.map((tick, index) => tick - (clears[index - 1] ?? 0)))).toBeLessThan(seconds(180));
  });

  it('plays for an hour with finite numbers and nothing outside the field', () => {
    const inField = ({ x, y }) => x >= 0 && x <= FIELD_WIDTH && y >= 0 && y <= FIELD_HEIGHT;
    const picture = new Scene();
    for (let seed = 1, played = 0; played < seconds(60 * 60); seed++) {
      const { state, run, bot } = play(breakout, seed);
      const bodies = [...state.balls, ...state.capsules, ...state.bolts];
      while (!run.isOver) {
        bot(1, 10 + (seed % 4) * 6);
        if (!inField(state.paddle) || bodies.some((body) => body.alive && !inField(body))) {
          expect.fail(`Something left the field on seed ${seed} at tick ${state.tick}.`);
        }
        if (state.tick % 500 !== 0) continue;
        picture.begin(breakout.look, state.tick / 60, 0);
        breakout.draw(state, picture);
        // JSON writes a number that is not finite as null.
        expect(JSON.stringify([state, picture.sprites.x, picture.ribbons.x])).not.toContain('null');
      }
      played += state.tick;
    }
  });
});
