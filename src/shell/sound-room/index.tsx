import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ToneRenderer } from '../../audio';
import { CATALOGUE, listingOf } from '../../games';
import { withGame } from '../lazy';
import type { ScreenProps } from '../panels';
import { settings } from '../settings';
import { Choice } from '../ui/fields';
import { ClipPlayer } from './clip-player';
import { EffectBoard } from './effect-board';
import { Jukebox } from './jukebox';
import './sound-room.css';

export function SoundRoom({ arcade }: ScreenProps): JSX.Element {
  const { sound } = arcade;
  useLayoutEffect(() => sound.lend(), []);
  const audio = sound.renderer.value;
  if (audio) return <Room arcade={arcade} audio={audio} />;
  return <p role="status">{sound.problem.value ?? 'Starting the sound. If it waits, click or press a key.'}</p>;
}

/** The games' pieces and the player's file take turns, so that the two never play over each other. */
function Room({ arcade, audio }: ScreenProps & { audio: ToneRenderer }): JSX.Element {
  const [game, setGame] = useState(arcade.session.game);
  const [piecePlaying, setPiecePlaying] = useState(false);
  const hushClip = (): void => {
    if (audio.clip.isPlaying) audio.clip.pause();
  };
  useLayoutEffect(() => void audio.load(game), [game]);
  useLayoutEffect(() => hushClip, []);
  const playPiece = (playing: boolean): void => {
    hushClip();
    setPiecePlaying(playing);
  };
  return (
    <div class="sound-room">
      {settings.muted.value && (
        <p class="warning" role="status">
          The sound is muted. The speaker button turns it on.
        </p>
      )}
      <Choice
        tabs
        label="Game"
        value={listingOf(game.id) ?? CATALOGUE[0]}
        options={CATALOGUE.map((each) => [each, each.title])}
        onChoose={(listing) => withGame(arcade.session, listing, setGame)}
      />
      <Jukebox audio={audio} music={game.music} playing={piecePlaying} onPlay={playPiece} />
      <EffectBoard audio={audio} cues={game.cues} />
      <ClipPlayer arcade={arcade} clip={audio.clip} onPlay={() => setPiecePlaying(false)} />
    </div>
  );
}
