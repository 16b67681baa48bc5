import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AudioRenderer } from '../../core/audio-renderer';
import { lerp } from '../../core/maths';
import type { Music } from '../../core/music';
import { Range, Slider } from '../ui/fields';
import { Button } from '../ui/screen';

const TEMPO = { min: 80, max: 200, step: 5 };
/** A piece is offered this far along its range of tempos, until the slider is moved. */
const USUAL_TEMPO_SHARE = 0.35;

interface Props {
  readonly audio: AudioRenderer;
  readonly music: Music;
  readonly playing: boolean;
  readonly onPlay: (playing: boolean) => void;
}

/** Plays a game's piece, with sliders in place of the game. */
export function Jukebox({ audio, music, playing, onPlay }: Props): JSX.Element {
  const [chosenBpm, setBpm] = useState<number>();
  const intensity = useSignal(1);
  const bpm = chosenBpm ?? Math.round(lerp(...music.tempo, USUAL_TEMPO_SHARE) / TEMPO.step) * TEMPO.step;
  useEffect(() => {
    audio.follow(playing ? { bpm, intensity: intensity.value } : undefined);
  }, [music, playing, bpm, intensity.value]);
  return (
    <>
      <div class="piece">
        <Button primary onPress={() => onPlay(!playing)}>
          {playing ? 'Pause' : 'Play'}
          <span class="unseen"> {music.title}</span>
        </Button>
        <div>
          <h3>{music.title}</h3>
          <ul aria-label="Parts">
            {Object.entries(music.parts)
              .sort(([, a], [, b]) => a.from - b.from)
              .map(([name, { from }]) => (
                <li key={name}>{intensity.value >= from ? name : <s>{name}</s>}</li>
              ))}
          </ul>
        </div>
      </div>
      <Range label="Tempo" {...TEMPO} value={bpm} text={`${bpm} BPM`} onSlide={setBpm} />
      <Slider label="Intensity" setting={intensity} />
    </>
  );
}
