import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AudioBehavior } from '../../audio';
import type { ScreenProps } from '../panels';
import { clock } from '../ui/clock';
import { Choice, OFF_ON, Range, Setting } from '../ui/fields';
import { Button } from '../ui/screen';
import { FileDrop } from './file-drop';
import { openFile } from './open-file';

const PITCH = { min: 0.5, max: 2, step: 0.05 };
/** One press of an arrow moves the position by one of this many parts of the clip. */
const POSITION_STEPS = 100;

const GAME_MUSIC = [
  [false, 'Built in'],
  [true, 'This file'],
] as const;

interface Props extends ScreenProps {
  readonly clip: AudioBehavior;
  /** Called as the clip starts. */
  readonly onPlay: () => void;
}

/** The player's own file, with every control that the clip player has. */
export function ClipPlayer({ arcade, clip, onPlay }: Props): JSX.Element {
  const { clipName } = arcade.sound;
  const open = async (file: File): Promise<string | undefined> => {
    const problem = await openFile(file, clip);
    if (!problem) clipName.value = file.name;
    return problem;
  };
  return (
    <>
      <h3>Your own music</h3>
      <FileDrop name={clipName.value} onFile={open} />
      {clipName.value && <Controls arcade={arcade} clip={clip} onPlay={onPlay} />}
    </>
  );
}

function read(clip: AudioBehavior): Pick<AudioBehavior, 'isPlaying' | 'volume' | 'pitch' | 'loop'> & {
  step: number;
  time: string;
} {
  const { isPlaying, volume, pitch, loop, duration } = clip;
  const position = clip.getTimestamp();
  const step = Math.round((position / duration) * POSITION_STEPS);
  return { isPlaying, volume, pitch, loop, step, time: `${clock(position)}/${clock(duration)}` };
}

function Controls({ arcade: { afterDraw, sound }, clip, onPlay }: Props): JSX.Element {
  // The clip is read on every frame, and the controls are drawn again only when they would differ.
  const [, setShown] = useState('');
  const refresh = (): void => setShown(JSON.stringify(read(clip)));
  useLayoutEffect(() => {
    afterDraw.push(refresh);
    return () => void afterDraw.splice(afterDraw.indexOf(refresh), 1);
  }, []);
  const { isPlaying, volume, pitch, loop, step, time } = read(clip);
  const toggle = (): void => {
    onPlay();
    if (clip.isPlaying) clip.pause();
    else void clip.play();
  };
  return (
    <>
      <div class="actions">
        <Button onPress={toggle}>{isPlaying ? 'Pause file' : 'Play file'}</Button>
        <Button onPress={() => clip.stop()}>Stop</Button>
      </div>
      <Range
        label="Position"
        min={0}
        max={POSITION_STEPS}
        step={1}
        value={step}
        text={time}
        onSlide={(to) => clip.seek((to / POSITION_STEPS) * clip.duration)}
      />
      <Range
        label="Volume"
        min={0}
        max={1}
        step={0.05}
        value={volume}
        text={`${Math.round(volume * 100)}%`}
        onSlide={(to) => clip.setVolume(to)}
      />
      <Range label="Pitch" {...PITCH} value={pitch} text={`${pitch.toFixed(2)}x`} onSlide={(to) => clip.setPitch(to)} />
      <Choice label="Loop" value={loop} options={OFF_ON} onChoose={(to) => clip.setLoop(to)} />
      <Setting label="Game music" setting={sound.ownMusic} options={GAME_MUSIC} />
      <p class="prose">
        In a game your file loops, and its pitch rises with the tempo. It is kept until you leave the page.
      </p>
    </>
  );
}
