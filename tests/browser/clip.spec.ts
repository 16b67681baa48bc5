import { expect, test } from '@playwright/test';
import { between, openLab, peak, RATE, strengthAt, wav } from '../support/listen';

const dataUrl = (bytes: Buffer) => `data:audio/wav;base64,${bytes.toString('base64')}`;
/** Its level is its position, so the output says where the clip really is. */
const RAMP = dataUrl(wav(1, (time) => time));
const tone = (hertz: number) => dataUrl(wav(1, (time) => 0.4 * Math.sin(2 * Math.PI * hertz * time)));

test.beforeEach(({ page }) => openLab(page));

test('the timestamp matches what is heard through pauses, pitch changes, seeks and loops', async ({ page }) => {
  const { left, readings } = await page.evaluate(async (url) => {
    const readings = [];
    const [left] = await lab.record(12, async () => {
      const clip = new lab.AudioBehavior();
      await clip.setAudio(url);
      let seed = 7;
      const random = () => {
        seed = (seed * 48271) % 2147483647;
        return seed / 2147483647;
      };
      const moves = [
        () => (clip.isPlaying ? clip.pause() : clip.play()),
        () => clip.play(),
        () => clip.play(),
        () => clip.setPitch(0.25 + 3 * random()),
        () => clip.setPitch(0.25 + 3 * random()),
        () => clip.setLoop(random() < 0.7),
        () => (random() < 0.3 ? clip.stop() : clip.seek(random())),
      ];
      return (time, frame) => {
        if (frame % 4 === 0) return moves[Math.floor(random() * moves.length)]();
        return readings.push({ time, playing: clip.isPlaying, timestamp: clip.getTimestamp() });
      };
    });
    return { left, readings };
  }, RAMP);
  expect(readings.filter(({ playing }) => playing).length).toBeGreaterThan(200);
  for (const { time, playing, timestamp } of readings) {
    const error = Math.abs(left[Math.round(time * RATE)] - (playing ? timestamp : 0));
    expect(Math.min(error, 1 - error), `at ${time} s`).toBeLessThan(0.02);
  }
});

test('it rests at the end, plays again, rewinds on stop, and shares the context', async ({ page }) => {
  const { left, stamps } = await page.evaluate(
    async ([low, high]) => {
      const stamps = [];
      const [left] = await lab.record(3, async () => {
        const [clip, other] = [new lab.AudioBehavior(), new lab.AudioBehavior()];
        const script = {
          0: () => Promise.all([clip.play(low), other.play(high)]),
          75: () => stamps.push(clip.getTimestamp()),
          90: () => clip.play(high),
          120: () => clip.stop(),
          121: () => stamps.push(clip.getTimestamp()),
          135: () => {
            clip.setPitch(2);
            clip.setVolume(0.5);
            return clip.play();
          },
        };
        return (_, frame) => script[frame]?.();
      });
      return { left, stamps };
    },
    [tone(400), tone(1000)],
  );
  expect(stamps).toEqual([1, 0]);
  expect(strengthAt(between(left, 0.1, 0.9), 400)).toBeCloseTo(0.4);
  expect(strengthAt(between(left, 0.1, 0.9), 1000)).toBeCloseTo(0.4);
  expect(peak(between(left, 1.05, 1.45))).toBe(0);
  expect(strengthAt(between(left, 1.55, 1.95), 400)).toBeCloseTo(0.4);
  expect(peak(between(left, 2.05, 2.2))).toBe(0);
  expect(strengthAt(between(left, 2.4, 2.7), 800)).toBeCloseTo(0.2);
});

test('it clamps its volume and says clearly what it cannot do', async ({ page }) => {
  await page.route('**/missing.wav', (route) =>
    route.fulfill({ status: 404, headers: { 'access-control-allow-origin': '*' } }),
  );
  const { errors, volumes } = await page.evaluate(async (url) => {
    const clip = new lab.AudioBehavior();
    const errors = [];
    for (const attempt of [
      () => clip.play(),
      () => clip.stop(),
      () => clip.setPitch(2),
      () => clip.setLoop(true),
      () => clip.setAudio('http://localhost/missing.wav'),
      () => clip.setAudio('data:,hello'),
      () => clip.setAudio(url).then(() => clip.pause()),
      () => clip.setPitch(0),
    ]) {
      try {
        await attempt();
      } catch (error) {
        errors.push(error.message);
      }
    }
    const volumes = [-1, 0.3, 9].map((volume) => {
      clip.setVolume(volume);
      return clip.volume;
    });
    return { errors, volumes };
  }, RAMP);
  expect(volumes).toEqual([0, 0.3, 1]);
  expect(errors).toEqual([
    'Cannot play: no audio is loaded.',
    'Cannot stop: no audio is loaded.',
    'Cannot set the pitch: no audio is loaded.',
    'Cannot set the loop: no audio is loaded.',
    'Cannot fetch http://localhost/missing.wav: the server answered 404.',
    'Cannot decode data:,hello: it is not audio that this browser can play.',
    'Cannot pause: the clip is not playing.',
    'The pitch must be a rate above 0, not 0.',
  ]);
});
