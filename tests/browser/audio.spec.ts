import { GAMES } from '../support/games';
import { between, loudness, onsets, openLab, peak, pitchOf, rms, strengthAt } from '../support/listen';
import { expect, test } from './support';

// The sound itself, rendered offline through the whole mixer.

test.beforeEach(({ page }) => openLab(page));

test('the Invaders bass plays its four notes, each rich and gone by the end of its beat', async ({ page }) => {
  const [left] = await page.evaluate(() =>
    lab.record(4, async (audio) => {
      audio.setMix({ music: 1, effects: 1, reverb: 0 });
      await audio.load(lab.game('invaders'));
      audio.follow({ bpm: 80, intensity: 0 });
    }),
  );
  const beats = onsets(left);
  [92.499, 87.307, 82.407, 77.782, 92.499].forEach((hertz, beat) => {
    const share = (from: number, to: number) => between(left, beats[beat] + from * 0.75, beats[beat] + to * 0.75);
    expect(pitchOf(share(0, 0.8), 70, 100)).toBeCloseTo(hertz, 0.5);
    expect(strengthAt(share(0, 0.8), 5 * hertz)).toBeGreaterThan(strengthAt(share(0, 0.8), hertz) / 5);
    expect(peak(share(0.8, 0.88))).toBeGreaterThan(0.002);
    expect(peak(share(0.91, 0.98))).toBeLessThan(0.0001);
  });
});

test('beats fall at the stated tempo before and after a change, and the pulse lands with them', async ({ page }) => {
  const { left, pulses } = await page.evaluate(async () => {
    const pulses = [];
    const [left] = await lab.record(6, async (audio) => {
      audio.setMix({ music: 1, effects: 1, reverb: 0 });
      await audio.load(lab.solo(lab.game('invaders'), ['bass']));
      let last = 0;
      return (time) => {
        audio.follow({ bpm: time < 2 ? 100 : 150, intensity: 0 });
        if (audio.pulse > last) pulses.push(time);
        last = audio.pulse;
      };
    });
    return { left, pulses };
  });
  const beats = onsets(left);
  const gaps = beats.slice(1).map((time, index) => time - beats[index]);
  for (const gap of gaps.slice(0, 3)) expect(gap).toBeCloseTo(60 / 100, 2.5);
  for (const gap of gaps.slice(-4)) expect(gap).toBeCloseTo(60 / 150, 2.5);
  expect(gaps.some((gap) => gap > 0.41 && gap < 0.59)).toBe(true);
  for (const [index, beat] of beats.entries()) expect(Math.abs(pulses[index] - beat)).toBeLessThan(0.02);
});

test('a pause stops the music, and it carries on with the next note', async ({ page }) => {
  const [left] = await page.evaluate(() =>
    lab.record(3, async (audio) => {
      audio.setMix({ music: 1, effects: 1, reverb: 0 });
      await audio.load(lab.solo(lab.game('invaders'), ['bass']));
      return (time) => audio.follow(time > 0.9 && time < 2 ? undefined : { bpm: 120, intensity: 0 });
    }),
  );
  expect(peak(between(left, 0.95, 2))).toBe(0);
  const [, , third] = onsets(left);
  expect(pitchOf(between(left, third, third + 0.4), 70, 100)).toBeCloseTo(82.407, 0);
});

test('fifty restarts leave one piece playing, from its first note', async ({ page }) => {
  const [left] = await page.evaluate(() =>
    lab.record(2.5, async (audio) => {
      const bass = lab.solo(lab.game('invaders'), ['bass']);
      audio.setMix({ music: 1, effects: 1, reverb: 0 });
      return async (_, frame) => {
        if (frame < 50) await audio.load(bass);
        audio.follow({ bpm: 120, intensity: 0 });
      };
    }),
  );
  expect(pitchOf(between(left, 0.87, 1.27), 70, 100)).toBeCloseTo(92.499, 0);
  expect(onsets(between(left, 1.31, 2.5)).map((time) => time.toFixed(1))).toEqual(['0.0', '0.5', '1.0']);
});

test('parts join in with the intensity, and voices with their bits', async ({ page }) => {
  const level = async (id: string, part: string, status: object) => {
    const [left] = await page.evaluate(
      ([id, part, status]) =>
        lab.record(0.5, async (audio) => {
          await audio.load(lab.solo(lab.game(id), [part]));
          audio.follow({ bpm: 120, intensity: 0, ...status });
        }),
      [id, part, status],
    );
    return peak(left);
  };
  expect(await level('invaders', 'kick', { intensity: 0.1 })).toBe(0);
  expect(await level('invaders', 'kick', { intensity: 0.5 })).toBeGreaterThan(0.05);
  expect(await level('avabranch', 'yellow', { voices: 0b1101 })).toBe(0);
  expect(await level('avabranch', 'yellow', { voices: 0b0010 })).toBeGreaterThan(0.01);
});

/** Records a plain 1 kHz blip, posted on the given frames. */
const blips = (page, posts: Record<number, object>, mix = {}, silentFrom = 99) =>
  page.evaluate(
    ([posts, mix, silentFrom]) =>
      lab.record(1.5, async (audio) => {
        const layers = [{ wave: 'sine', hertz: 1000, seconds: 0.15, gain: 0.4 }];
        const cue = { sound: { priority: 'normal', climb: 2, layers } };
        audio.setMix({ music: 1, effects: 1, reverb: 0, ...mix });
        await audio.load({ music: lab.solo(lab.GAMES[0], []).music, cues: { cue } });
        return (time, frame) => {
          audio.setSilent(time >= silentFrom);
          if (posts[frame]) audio.observe({ cue, x: 160, streak: 0, ...posts[frame] });
        };
      }),
    [posts, mix, silentFrom],
  );

test('an effect starts at once, is panned by its x, varies when repeated and climbs with a streak', async ({
  page,
}) => {
  const [left, right] = await blips(page, { 15: { x: 0 }, 30: { x: 320 }, 45: {}, 60: { streak: 6 } });
  const blip = (channel: Float32Array, index: number) => between(channel, (index + 1) / 4, (index + 1) / 4 + 0.15);
  expect(onsets(left)[0] - 0.25).toBeLessThan(0.03);
  expect(rms(blip(left, 0))).toBeGreaterThan(3 * rms(blip(right, 0)));
  expect(rms(blip(right, 1))).toBeGreaterThan(3 * rms(blip(left, 1)));
  const pitches = [0, 1, 2].map((index) => pitchOf(blip(left, index), 900, 1100));
  expect(new Set(pitches).size).toBe(3);
  for (const pitch of pitches) expect(Math.abs(pitch - 1000)).toBeLessThan(30);
  expect(pitchOf(blip(left, 3), 1500, 2500)).toBeCloseTo(2000, -1);
});

test('the music dips under a sting, and comes back', async ({ page }) => {
  const [left] = await page.evaluate(() =>
    lab.record(3, async (audio) => {
      const cue = { sound: lab.stings.LOSS };
      audio.setMix({ music: 1, effects: 0, reverb: 0 });
      await audio.load({ ...lab.solo(lab.game('invaders'), ['bass']), cues: { cue } });
      audio.follow({ bpm: 120, intensity: 0 });
      return (_, frame) => frame === 55 && audio.observe({ cue, x: 160, streak: 0 });
    }),
  );
  const [before, during, after] = [0.5, 1, 2.5].map((time) => rms(between(left, time, time + 0.5)));
  expect(during).toBeLessThan(0.6 * before);
  expect(after).toBeGreaterThan(0.9 * before);
});

test('there is a tail with reverb, none without, and none once muted', async ({ page }) => {
  const tail = async (...options) => peak(between((await blips(page, { 15: {} }, ...options))[0], 0.5, 1));
  expect(await tail({ reverb: 0.5 })).toBeGreaterThan(0.002);
  expect(await tail({ reverb: 0 })).toBe(0);
  expect(await tail({ reverb: 1 }, 0.45)).toBeLessThan(1e-6);
  expect(peak((await blips(page, { 15: {} }, { effects: 0 }))[0])).toBe(0);
});

test('when voices run out, a vital effect takes one and keeps it', async ({ page }) => {
  const [left] = await page.evaluate(() =>
    lab.record(1, async (audio) => {
      const tone = (priority, hertz) => ({
        sound: { priority, layers: [{ wave: 'sine', hertz, seconds: 3, gain: 0.03 }] },
      });
      const crowd = Array.from({ length: 30 }, (_, index) => tone('normal', 200 + 10 * index));
      const [vital, minor] = [tone('vital', 2000), tone('minor', 3000)];
      audio.setMix({ music: 0, effects: 1, reverb: 0 });
      await audio.load({ music: lab.solo(lab.GAMES[0], []).music, cues: { ...crowd, vital, minor } });
      return (_, frame) => {
        for (const cue of frame === 10 ? [...crowd, vital, minor] : crowd) audio.observe({ cue, x: 160, streak: 0 });
      };
    }),
  );
  expect(strengthAt(between(left, 0.6, 1), 2000)).toBeGreaterThan(0.01);
  expect(strengthAt(between(left, 0.2, 0.6), 3000)).toBeLessThan(0.0005);
});

test('the busiest moment does not clip: the whole band and every effect at once, at full volume', async ({ page }) => {
  for (const { id } of GAMES) {
    const channels = await page.evaluate(
      (id) =>
        lab.record(1.5, async (audio) => {
          const game = lab.game(id);
          const cues = Object.values(game.cues);
          audio.setMix({ music: 1, effects: 1, reverb: 1 });
          await audio.load(game);
          audio.follow({ bpm: 190, intensity: 1 });
          return (_, frame) => {
            const posted =
              frame % 30 === 20 ? [...cues, ...cues] : [0, 1].map((n) => cues[(2 * frame + n) % cues.length]);
            for (const cue of posted) audio.observe({ cue, x: 0, streak: 0 });
          };
        }),
      id,
    );
    expect(peak(channels[0]), id).toBeGreaterThan(0.5);
    expect(Math.max(...channels.map(peak)), id).toBeLessThan(1);
  }
});

test('the games are about equally loud', async ({ page }) => {
  const levels = [];
  for (const { id } of GAMES) {
    levels.push(await loudness(page, await page.evaluate((id) => lab.recordGame(id, 1800, 4), id)));
  }
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);
  expect(Math.min(...levels)).toBeGreaterThan(-23);
});
