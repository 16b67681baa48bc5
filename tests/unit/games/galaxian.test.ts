import { describe, expect, test } from 'vitest';
import { FIRE, LEFT, RIGHT } from '../../../src/core/controls';
import { seconds } from '../../../src/core/field';
import { NOVICE_REACTION } from '../../../src/core/game';
import { countAlive } from '../../../src/core/pool';
import { Scene } from '../../../src/core/scene';
import { copyState, hashState } from '../../../src/core/snapshot';
import { galaxian } from '../../../src/games/galaxian';
import { ARMOUR_ART, KITE_ART } from '../../../src/games/galaxian/art';
import { fireAtShip } from '../../../src/games/galaxian/bullets';
import { DOWN, UP } from '../../../src/games/galaxian/controls';
import { dive } from '../../../src/games/galaxian/dives';
import { ENTRY_TICKS, muster } from '../../../src/games/galaxian/formation';
import { BLUE, FLAGSHIP, PURPLE, RED } from '../../../src/games/galaxian/kinds';
import { fullCore } from '../../../src/games/galaxian/loom';
import { beginWave } from '../../../src/games/galaxian/rules';
import type { GalaxianState, Kite } from '../../../src/games/galaxian/state';
import { pressure, waveFor } from '../../../src/games/galaxian/waves';
import { play } from '../../support/play';

const NEVER = 1e9;
const ignore = () => {};
const living = (state: GalaxianState) => state.kites.filter(({ alive }) => alive);

/** A wave in which nothing dives unbidden and the ship cannot be hurt. */
function calmWave(level = 1, seed = 1) {
  const game = play(galaxian, seed);
  beginWave(game.state, level);
  game.state.ticksUntilDive = NEVER;
  game.state.ship.immuneTicks = NEVER;
  return game;
}

/** A formation drawn in symbols, already on the field. */
function scene(rows: string[], armour = 0) {
  const game = calmWave();
  const { state } = game;
  muster(state, { name: '', rows, armour });
  if (armour === 0) for (const kite of state.kites) kite.armour = 0;
  state.waveTicks = ENTRY_TICKS - 2;
  game.step(2);
  return {
    ...game,
    kites: living(state),
    /** Sends a kite down, and plays until it is out of its half loop and clear of the formation. */
    send(kite: Kite) {
      dive(state, kite, ignore);
      game.until(() => kite.y > 110);
    },
    /** Lands one shot on a kite, and returns what that paid. */
    shoot({ x, y, dx, dy }: Kite) {
      const before = state.score;
      Object.assign(state.shots[0], { alive: true, x: x + dx, y: y + dy + 4 });
      game.step();
      return state.score - before;
    },
  };
}

function drawn(state: GalaxianState) {
  const picture = new Scene();
  galaxian.draw(state, picture);
  return picture.sprites;
}

describe('the ship', () => {
  test('moves in all four directions and stays in the bottom quarter', () => {
    const { state, step } = calmWave();
    const reach = (held: number) => {
      step(200, held);
      return [state.ship.x, state.ship.y];
    };
    expect([UP, LEFT, DOWN, RIGHT].map(reach)).toEqual([
      [160, 187],
      [9, 187],
      [9, 231],
      [311, 231],
    ]);
  });

  test('fires twin shots every 15 ticks while fire is held, even with every shot missing', () => {
    const { state, step, posted } = calmWave();
    step(200, LEFT | DOWN);
    for (let volley = 0; volley < 10; volley++) {
      step(1, FIRE);
      const fresh = state.shots.filter(({ alive, y }) => alive && y > 210);
      expect(fresh.map(({ x }) => x - state.ship.x).sort()).toEqual([-4, 4]);
      step(14, FIRE);
    }
    expect(posted('PlayerDidFire').map(({ tick }) => tick - 201)).toEqual([0, 15, 30, 45, 60, 75, 90, 105, 120, 135]);
  });

  test('gains one life at 7,000', () => {
    const { state, step } = calmWave();
    const livesAt = (score: number) => {
      state.score = score;
      step();
      return state.lives;
    };
    expect([6999, 7000, 14_000].map(livesAt)).toEqual([3, 4, 4]);
  });

  test('comes back immune after a hit, and the third hit ends the game', () => {
    const { state, until, posted } = play(galaxian);
    until(() => posted('PlayerDidRespawn').length === 1);
    Object.assign(state.bullets[0], { alive: true, x: state.ship.x, y: state.ship.y, dx: 0, dy: 0 });
    expect(until(() => state.lives === 1)).toBe(seconds(2));
    until(() => state.outcome === 'lost');
    expect([posted('PlayerWasHit').length, posted('GameDidEnd').length]).toEqual([3, 1]);
  });

  test('is lost with a diver that rams it', () => {
    const { state, kites, send, step } = scene(['bbbbb']);
    send(kites[0]);
    Object.assign(state.ship, { immuneTicks: 0, x: kites[0].x, y: 200 });
    kites[0].y = 198;
    step();
    expect([state.lives, kites[0].alive]).toEqual([2, false]);
  });
});

describe('the formation', () => {
  test('is 6 by 3 in wave 1, flies in from above, then sways 48 to each side and never descends', () => {
    const { state, step } = calmWave();
    const kites = living(state);
    expect(kites).toHaveLength(18);
    expect([new Set(kites.map(({ x }) => x)).size, new Set(kites.map(({ y }) => y)).size]).toEqual([6, 3]);
    expect(Math.max(...kites.map(({ y }) => y))).toBeLessThan(-10);
    step(ENTRY_TICKS);
    const { x, y } = kites[0];
    const path = Array.from({ length: seconds(30) }, () => {
      step();
      return { ...kites[0] };
    });
    expect(new Set(path.map((at) => at.y))).toEqual(new Set([y]));
    expect(Math.min(...path.map((at) => at.x - x))).toBeCloseTo(-48);
    expect(Math.max(...path.map((at) => at.x - x))).toBeCloseTo(48);
  });

  test('grows to 2 flagships, 6 red, 8 purple and 30 blue, and every kite that a wave draws has a place', () => {
    const counts = [1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14].map((level) => {
      const { kiteCount } = calmWave(level).state;
      expect(kiteCount).toBe(waveFor(level).rows.join('').replaceAll('.', '').length);
      return kiteCount;
    });
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
    for (const level of [8, 9, 11]) {
      const kinds = living(calmWave(level).state).map(({ kind }) => kind);
      expect([FLAGSHIP, RED, PURPLE, BLUE].map((kind) => kinds.filter((is) => is === kind).length)).toEqual([
        2, 6, 8, 30,
      ]);
    }
  });

  test('fires about 2 bullets a second in wave 1, from every kite and from none that is out of sight', () => {
    const shots = Array.from({ length: 20 }, (_, seed) => {
      const { step, posted } = calmWave(1, seed);
      step(ENTRY_TICKS + seconds(15));
      return posted('EnemyDidFire');
    }).flat();
    const settled = shots.filter(({ tick }) => tick > ENTRY_TICKS);
    expect(settled.length / (20 * 15)).toBeGreaterThan(1.8);
    expect(settled.length / (20 * 15)).toBeLessThan(2.2);
    expect(new Set(settled.map(({ y }) => y)).size).toBe(3);
    expect(Math.min(...shots.map(({ y }) => y))).toBeGreaterThanOrEqual(0);
  });

  test('never fires over 10 in any second', () => {
    const { step, posted } = calmWave(199);
    step(seconds(20));
    const ticks = posted('EnemyDidFire').map(({ tick }) => tick);
    expect(Math.max(...ticks.map((from) => ticks.filter((at) => at >= from && at < from + 60).length))).toBe(10);
  });

  test('has at most 50 bullets in the air', () => {
    const { state } = calmWave();
    for (let attempt = 0; attempt < 60; attempt++) fireAtShip(state, 160, 20, 0);
    expect(countAlive(state.bullets)).toBe(50);
  });

  test('leaves its bullets flying when it is gone', () => {
    const { state, kites, until, shoot, step, posted } = scene(['bbbb']);
    until(() => countAlive(state.bullets) > 0);
    const { y } = state.bullets[0];
    for (const kite of kites) shoot(kite);
    step(30);
    expect(posted('WaveDidClear')).toHaveLength(1);
    expect(state.bullets[0].alive).toBe(true);
    expect(state.bullets[0].y).toBeGreaterThan(y + 40);
  });

  test('shows each plate of armour, and each plate stops one shot', () => {
    const { state, kites, shoot } = scene(['bbbbb'], 2);
    const hits = [0, 1, 2].map(() => {
      const plates = drawn(state).art.map((art) => ARMOUR_ART.indexOf(art) + 1);
      return [plates.reduce((sum, count) => sum + count), shoot(kites[0])];
    });
    expect(hits).toEqual([
      [10, 0],
      [9, 0],
      [8, 30],
    ]);
  });

  test('pays 30, 40, 50 and 60', () => {
    const { kites, shoot } = scene(['bprF', 'bbbb']);
    expect(kites.slice(0, 4).map(shoot)).toEqual([30, 40, 50, 60]);
  });
});

describe('a dive', () => {
  test.each([
    ['b', 60],
    ['p', 80],
    ['r', 100],
  ])('by %s pays double and takes one shot, whatever the armour', (symbol, points) => {
    const { kites, send, shoot } = scene([`${symbol}bbbb`], 5);
    send(kites[0]);
    expect(shoot(kites[0])).toBe(points);
  });

  test('loops up and outward, faces its path, banks, and comes home from the top', () => {
    const { state, kites, step } = scene(['bbbbb']);
    const [kite] = kites;
    const home = { ...kite };
    dive(state, kite, ignore);
    const path: Kite[] = [];
    for (step(); kite.flight !== 'moored' && path.length < seconds(10); step()) path.push({ ...kite });

    const loop = path.filter(({ flight }) => flight === 'peeling');
    expect(Math.min(...loop.map(({ y }) => y))).toBeLessThan(home.y - 10);
    expect(Math.min(...loop.map(({ x }) => x))).toBeLessThan(home.x - 20);
    expect(Math.min(...loop.map(({ lean }) => lean))).toBeLessThan(-0.9);
    for (const { heading, dx, dy } of path.filter(({ flight }) => flight !== 'returning')) {
      expect(Math.cos(Math.atan2(dx, -dy) - heading)).toBeCloseTo(1);
    }
    expect(Math.abs((path.find(({ y }) => y > state.ship.y)?.x ?? 0) - state.ship.x)).toBeLessThan(30);
    expect(path.find(({ flight }) => flight === 'returning')?.y).toBeLessThan(0);
    expect([kite.flight, kite.y, state.diverCount]).toEqual(['moored', home.y, 0]);
  });

  test('is drawn turned and banked', () => {
    const { state, kites, step } = scene(['pbbbb']);
    dive(state, kites[0], ignore);
    step(12);
    const sprites = drawn(state);
    const index = sprites.art.indexOf(KITE_ART[kites[0].kind][0]);
    expect(sprites.spin[index]).toBeCloseTo(kites[0].heading);
    expect(sprites.bank[index]).toBeLessThan(-0.5);
  });

  test('fires at the ship', () => {
    const { state, kites, until } = scene(['bbbbb']);
    state.formationReloadTicks = NEVER;
    dive(state, kites[0], ignore);
    until(() => state.bullets[0].alive);
    const { x, y, dx, dy } = state.bullets[0];
    expect(x + (dx / dy) * (state.ship.y - y)).toBeCloseTo(state.ship.x, 1);
  });

  test('starts from a flank', () => {
    const { state, kites, step } = scene(['bbbbbbbbb']);
    const divers = new Set<number>();
    for (let attack = 0; attack < 12; attack++) {
      state.ticksUntilDive = 0;
      step();
      divers.add(kites.findIndex(({ flight }) => flight === 'peeling'));
      state.ticksUntilDive = NEVER;
      step(seconds(7));
    }
    expect([0, 1, 7, 8]).toEqual(expect.arrayContaining([...divers]));
    expect([divers.has(0), divers.has(8)]).toEqual([true, true]);
  });

  test('never ends once three or fewer are left', () => {
    const { kites, step, shoot } = scene(['bbbb']);
    shoot(kites[3]);
    step(seconds(1));
    const flights = new Set<string>();
    for (let tick = 0; tick < seconds(15); tick++) {
      step();
      for (const { flight } of kites.slice(0, 3)) flights.add(flight);
    }
    expect([...flights]).toEqual(['swooping']);
  });

  test('quickens the music', () => {
    const { state, kites } = scene(['bbbbb']);
    const before = galaxian.status(state).bpm;
    dive(state, kites[0], ignore);
    expect(galaxian.status(state).bpm).toBeGreaterThan(before);
  });
});

describe('a diving flagship', () => {
  test.each([
    { rows: ['.F.bbbbb', '........'], escortsShot: 0, points: 150 },
    { rows: ['.F.bbbbb', 'r.......'], escortsShot: 0, points: 200 },
    { rows: ['.F.bbbbb', 'r.......'], escortsShot: 1, points: 200 },
    { rows: ['.F.bbbbb', 'r.r.....'], escortsShot: 0, points: 300 },
    { rows: ['.F.bbbbb', 'r.r.....'], escortsShot: 1, points: 300 },
    { rows: ['.F.bbbbb', 'r.r.....'], escortsShot: 2, points: 800 },
  ])('over $rows.1 pays $points after $escortsShot escorts fall', ({ rows, escortsShot, points }) => {
    const { kites, send, shoot } = scene(rows);
    send(kites[0]);
    for (const escort of kites.slice(6, 6 + escortsShot)) expect(shoot(escort)).toBe(100);
    expect(shoot(kites[0])).toBe(points);
  });

  test('takes no more than two escorts, which fly on without it and come home', () => {
    const { state, kites, send, shoot, until } = scene(['.F.bbb', 'rrr...']);
    send(kites[0]);
    expect(state.diverCount).toBe(3);
    shoot(kites[0]);
    until(() => state.diverCount === 0, 0, seconds(8));
    expect(living(state).map(({ flight }) => flight)).toEqual(Array(6).fill('moored'));
  });

  test('stops enemy fire for 4 s when it falls', () => {
    const { state, kites, send, shoot, step, posted } = scene(['F.bbbbbbbb']);
    send(kites[0]);
    state.level = 199;
    shoot(kites[0]);
    const fell = state.tick;
    step(seconds(5));
    const silence = (posted('EnemyDidFire').find(({ tick }) => tick > fell)?.tick ?? NEVER) - fell;
    expect(silence).toBeGreaterThanOrEqual(seconds(4));
    expect(silence).toBeLessThan(seconds(4.1));
  });
});

describe('the mother ship', () => {
  test('comes every fifth wave', () => {
    expect([4, 5, 6, 10, 14, 15].filter((level) => calmWave(level).state.loom.alive)).toEqual([5, 10, 15]);
  });

  test('shields its core until a way is shot through the hull', () => {
    const { state, step, until, posted } = calmWave(5);
    until(() => posted('HullWasHit').length === 6, FIRE);
    expect(state.loom.core).toBe(fullCore(5));
    until(() => state.loom.core < fullCore(5), FIRE);
    step();
    expect(posted('HullWasHit').length).toBeGreaterThan(10);
  });

  test('falls to the bot, which goes on to wave 6', () => {
    const { state, bot, posted } = play(galaxian);
    beginWave(state, 5);
    bot(seconds(40));
    expect(posted('MotherShipDidExplode').map(({ value }) => value)).toEqual([2000]);
    expect(state.level).toBe(6);
  });
});

describe('whole runs', () => {
  test('get harder by wave and within a wave', () => {
    const { state, step } = calmWave(2);
    const atStart = pressure(state);
    step(60);
    expect(atStart).toBeGreaterThan(pressure(calmWave(1).state));
    expect(pressure(state)).toBeGreaterThan(atStart);
  });

  test.each([0, FIRE, LEFT | DOWN | FIRE, RIGHT | UP | FIRE])('end within 90 s for a player who holds %i', (held) => {
    const { state, step } = play(galaxian);
    step(seconds(90), held);
    expect(state.outcome).toBe('lost');
  });

  test('show no banner over enemy fire, and still announce the waves', () => {
    const { state, bot } = play(galaxian, 7);
    const banners = new Set();
    let breaksUnderFire = 0;
    while (state.level < 4) {
      bot(1);
      const { banner } = galaxian.status(state);
      const isUnderFire = state.bullets.some(({ alive, y }) => alive && y < 180);
      if (isUnderFire) expect(banner).toBeUndefined();
      banners.add(banner);
      if (state.breakTicks > 0 && isUnderFire) breaksUnderFire++;
    }
    expect(breaksUnderFire).toBeGreaterThan(0);
    expect([...banners].filter((banner) => banner?.endsWith('cleared'))).toHaveLength(3);
  });

  test('keep their numbers finite, their counts true and the ship on the field', () => {
    const { state, bot, notes } = play(galaxian, 7);
    state.lives = NEVER;
    for (let second = 0; second < 600; second++) {
      bot(60, NOVICE_REACTION);
      const { ship, kiteCount, diverCount } = state;
      const kites = living(state);
      expect(JSON.stringify(state)).not.toContain('null');
      expect(ship.x > 0 && ship.x < 320 && ship.y > 180 && ship.y < 240).toBe(true);
      expect(kites.every(({ x, y }) => x > 0 && x < 320 && y < 255)).toBe(true);
      expect([kiteCount, diverCount]).toEqual([kites.length, kites.filter(({ flight }) => flight !== 'moored').length]);
    }
    expect(state.level).toBeGreaterThan(10);
    expect(Object.keys(galaxian.cues).filter((name) => !notes.some((note) => note.name === name))).toEqual([
      'GameDidEnd',
    ]);
  });

  test('carry on alike from a snapshot, whether or not they are drawn', () => {
    const first = play(galaxian, 3);
    first.bot(seconds(30));
    const second = play(galaxian, 3, copyState(first.state));
    Object.assign(second.input, first.input);
    drawn(second.state);
    first.bot(seconds(30));
    second.bot(seconds(30));
    expect(hashState(second.state)).toBe(hashState(first.state));
  });

  test('have a different sound for every notification', () => {
    const sounds = Object.values(galaxian.cues).map(({ sound }) => JSON.stringify(sound));
    expect(new Set(sounds).size).toBe(sounds.length);
  });
});
