// Runs in the browser: it renders the real audio code offline, one display frame at a time.
import { AudioBehavior, ToneRenderer } from '../../src/audio';
import { Context } from '../../src/audio/tone';
import type { Soundtrack } from '../../src/core/audio-renderer';
import * as stings from '../../src/core/stings';
import { GAMES } from './games';
import { play } from './play';

const RATE = 32_000;
const QUANTUM = 128;
const DEFAULT_MIX = { music: 0.8, effects: 0.8, reverb: 0.5 };

type Frame = (time: number, frame: number) => unknown;

/** `direct` sets the scene, and may return something to do on every frame. The result is the left and right channels. */
async function record(seconds: number, direct: (audio: ToneRenderer) => Promise<Frame | undefined>) {
  const raw = new OfflineAudioContext(2, seconds * RATE, RATE);
  const context = new Context({ context: raw, lookAhead: 0, clockSource: 'offline' });
  const audio = new ToneRenderer(context);
  audio.setMix(DEFAULT_MIX);
  const onFrame = await direct(audio);
  return new Promise<Float32Array[]>((resolve, reject) => {
    for (let frame = 0; frame < seconds * 60; frame++) {
      raw
        .suspend((Math.floor((frame / 60) * (RATE / QUANTUM)) * QUANTUM) / RATE)
        .then(async () => {
          await onFrame?.(raw.currentTime, frame);
          if (frame % 3 === 0) context.emit('tick');
          await raw.resume();
        })
        .catch(reject);
    }
    raw.startRendering().then((buffer) => resolve([buffer.getChannelData(0), buffer.getChannelData(1)]), reject);
  });
}

const game = (id: string) => GAMES.find((candidate) => candidate.id === id);

/** The bot's game as a player would hear it, from `fromTick` on. */
function recordGame(id: string, fromTick: number, seconds: number, mix = DEFAULT_MIX) {
  return record(seconds, async (audio) => {
    const { run, state, notes, bot } = play(game(id));
    bot(fromTick);
    audio.setMix(mix);
    await audio.load(run.game);
    return () => {
      notes.length = 0;
      bot(1);
      for (const note of notes) audio.observe(note);
      audio.follow(run.isOver ? undefined : run.game.status(state));
    };
  });
}

/** A soundtrack with only some of a piece's parts, and no effects. */
function solo({ music }: Soundtrack, names: string[]): Soundtrack {
  const only = (record: object, keep: string[]) =>
    Object.fromEntries(Object.entries(record).filter(([name]) => keep.includes(name)));
  const sections = Object.entries(music.sections).map(([name, lines]) => [name, only(lines, ['chords', ...names])]);
  return { cues: {}, music: { ...music, sections: Object.fromEntries(sections) } };
}

Object.assign(window, { lab: { AudioBehavior, GAMES, stings, game, record, recordGame, solo } });
