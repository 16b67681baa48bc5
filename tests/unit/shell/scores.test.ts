import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { FIRE_BUTTON } from '../../../src/core/controls';
import { invaders } from '../../../src/games/invaders';
import { Session } from '../../../src/shell/session';
import { settings } from '../../../src/shell/settings';
import {
  cleanInitials,
  keepScores,
  latestScore,
  mergeScores,
  runKey,
  scoreStore,
  topTen,
} from '../../../src/shell/storage/scores';
import { scoreRow, useStorage } from '../../support/storage';

useStorage();

test('merging keeps the best ten runs of each game, once each, and a second merge changes nothing', () => {
  const row = fc
    .tuple(fc.nat(40), fc.constantFrom('invaders', 'breakout'))
    .map(([score, game]) => scoreRow(score, { game }));
  const rows = fc.array(row, { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(rows, rows, (kept, added) => {
      const merged = mergeScores(kept, added);
      const scores = (list) => list.filter(({ game }) => game === 'invaders').map(({ score }) => score);
      expect(scores(merged)).toEqual([...new Set(scores([...kept, ...added]))].sort((a, b) => b - a).slice(0, 10));
      expect(mergeScores(merged, added).map(runKey).sort()).toEqual(merged.map(runKey).sort());
    }),
  );
});

test('a renamed run is still the same run, and a tie goes to the earlier', () => {
  const earlier = scoreRow(5, { initials: 'OLD', date: '2026-01-01T00:00:00.000Z' });
  const merged = mergeScores([scoreRow(5, { initials: 'NEW' })], [scoreRow(5), earlier]);
  expect(merged.map(({ initials }) => initials)).toEqual(['OLD', 'NEW']);
});

test('initials are three capitals of any script', () => {
  expect([' a b\tcd', 'жук', '<b>', '\u202E'].map(cleanInitials)).toEqual(['ABC', 'ЖУК', '<B>', '']);
});

describe('a session', () => {
  function play(ticks) {
    const session = new Session(invaders, 1);
    keepScores(session);
    session.open(invaders);
    session.proceed();
    session.latch.press('test', [FIRE_BUTTON]);
    session.advance(ticks);
    return session;
  }
  afterEach(() => vi.useRealTimers());

  test('saves a score once, as the run ends, and ignores input for 0.75 s', () => {
    vi.useFakeTimers();
    const session = play(1e6);
    expect(topTen('invaders')).toEqual([latestScore.value]);
    vi.advanceTimersByTime(749);
    session.tick();
    session.proceed();
    expect(session.phase.value).toBe('over');
    vi.advanceTimersByTime(1);
    session.proceed();
    expect(session.phase.value).toBe('playing');
    expect(topTen('invaders')).toHaveLength(1);
    expect(latestScore.value).toBeUndefined();
  });

  test('saves the score of a run that is given up, and none of the menu’s', () => {
    const session = play(600);
    const { score } = session.engine.run.state;
    session.showMenu();
    session.advance(600);
    session.open(invaders);
    expect(topTen('invaders')).toMatchObject([{ score }]);
  });

  test('keeps a run out of the table if even one tick was slowed', () => {
    const session = play(600);
    settings.speed.value = 0.75;
    session.tick();
    settings.speed.value = 1;
    session.advance(1e6);
    expect(session.engine.run.state.score).toBeGreaterThan(0);
    expect(topTen('invaders')).toEqual([]);
  });

  test('offers no renaming for a score below the table', () => {
    scoreStore.update(() => Array.from({ length: 10 }, (_, place) => scoreRow(9000 + place)));
    play(1e6);
    expect(latestScore.value).toBeUndefined();
    expect(topTen('invaders').at(-1).score).toBe(9000);
  });
});
