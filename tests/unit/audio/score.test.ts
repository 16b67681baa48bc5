import { expect, test } from 'vitest';
import { hertzOf } from '../../../src/audio/harmony';
import { readScore, STEPS_PER_BEAT } from '../../../src/audio/score';
import { HAT, PLUCK } from '../../../src/core/band';
import { SILENCE } from '../../../src/core/music';
import { invaders } from '../../../src/games/invaders';
import { GAMES } from '../../support/games';

const parts = { tune: { sound: PLUCK, gain: 1, from: 0, register: 'A3' }, hat: { sound: HAT, gain: 1, from: 0 } };

/** Each note as `step:pitch×length`. */
const read = (chords: string, lines: object) =>
  readScore({ ...SILENCE, parts, sections: { only: { chords, ...lines } }, form: 'only' })
    .flatMap((notes, step) => notes.map(({ pitch, steps, strength }) => `${step}:${pitch ?? strength}×${steps}`))
    .join(' ');

test('signs share their bar, and a hold crosses the bar line', () => {
  expect(read('C C', { tune: 'C4 . F#4 Bb3 | - .' })).toBe('0:60×4 8:66×4 12:58×12');
  expect(read('C', { hat: 'x o' })).toBe('0:1×8 8:0.45×8');
});

test('a short line repeats, and its degrees follow the chords', () => {
  expect(read('Am G7', { tune: '1 3 7 12' })).toBe('0:57×4 4:60×4 8:69×4 12:76×4 16:67×4 20:71×4 24:77×4 28:86×4');
  expect(read('F', { tune: '*' })).toBe('0:65×16 0:57×16 0:60×16');
});

test.each([
  ['H', { tune: '1' }, /"H" does not begin with a note/],
  ['Cwhat', { tune: '1' }, /not a known kind of chord/],
  ['C', { tune: 'C' }, /needs an octave/],
  ['C', { tune: '2' }, /no tone on degree 2/],
  ['C', { tune: '1 1 1' }, /needs 1, 2, 4, 8 or 16 signs/],
  ['C C C', { tune: '1 | 1' }, /does not fit 3 bars/],
  ['C', { hat: 'C4' }, /drum cannot play/],
  ['C', { tuba: '1' }, /no part called "tuba"/],
])('a slip is named: %s %o', (chords, lines, message) => {
  expect(() => read(chords, lines)).toThrow(message);
});

test.each(GAMES)('$title has a piece that uses all its parts and lasts two minutes at its fastest', ({ music }) => {
  const score = readScore(music);
  expect(new Set(score.flat().map(({ part }) => part))).toEqual(new Set(Object.values(music.parts)));
  expect(score.length / STEPS_PER_BEAT / music.tempo[1]).toBeGreaterThan(2);
});

test.each(GAMES)('no two notifications of $title share an effect', ({ cues }) => {
  const effects = Object.values(cues).map(({ sound }) => JSON.stringify(sound.layers));
  expect(new Set(effects).size).toBe(effects.length);
});

test('the Invaders bass loops its four notes, one to a beat, through the whole piece', () => {
  const { music } = invaders;
  readScore(music).forEach((notes, step) => {
    const bass = notes.filter(({ part }) => part === music.parts.bass).map(({ pitch }) => hertzOf(pitch).toFixed(3));
    const due = ['92.499', '87.307', '82.407', '77.782'][(step / STEPS_PER_BEAT) % 4];
    expect(bass).toEqual(due ? [due] : []);
  });
});

test.each(GAMES)('no effect of $title waits to begin', ({ cues }) => {
  for (const [name, { sound }] of Object.entries(cues)) {
    expect(Math.min(...sound.layers.map(({ delay = 0 }) => delay)), name).toBeLessThanOrEqual(0.02);
  }
});
