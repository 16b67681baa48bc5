import type { JSX } from 'preact';
import type { ScreenProps } from '../panels';
import { QUALITY_CHOICES, SPEEDS, settings } from '../settings';
import { STAGE_MODES } from '../stage/renderers';
import { Choice, OFF_ON, Setting, Slider } from '../ui/fields';
import { Button, PanelButton } from '../ui/screen';
import { toggleFullScreen } from '../ui/toolbar';
import { Transfer } from './transfer';

/** The pixel font has only capitals, so an id serves as its own label. */
const labelled = <Id extends string>(ids: readonly Id[]): [Id, string][] => ids.map((id) => [id, id]);

export function Settings({ arcade }: ScreenProps): JSX.Element {
  return (
    <>
      <h3>Picture</h3>
      <Choice
        label="Renderer"
        value={arcade.stage.wanted.value}
        options={labelled(STAGE_MODES)}
        onChoose={(mode) => arcade.chooseRenderer(mode)}
      />
      <Setting label="Quality" setting={settings.quality} options={labelled(QUALITY_CHOICES)} />
      <Setting label="CRT in 2D" setting={settings.crt} options={OFF_ON} />
      <Setting label="Reduced motion" setting={settings.reducedMotion} options={OFF_ON} />

      <h3>Sound</h3>
      <Setting label="Mute" setting={settings.muted} options={OFF_ON} />
      <Slider label="Music" setting={settings.musicVolume} />
      <Slider label="Effects" setting={settings.effectsVolume} />
      <Slider label="Reverb" setting={settings.reverb} />

      <h3>Play</h3>
      <Setting
        label="Game speed"
        setting={settings.speed}
        options={SPEEDS.map((speed) => [speed, `${speed * 100}%`])}
      />
      <p class="prose">A run that is slowed at any point stays out of the high scores.</p>
      <div class="actions">
        <PanelButton id="controls" />
        {document.fullscreenEnabled && <Button onPress={toggleFullScreen}>Full screen</Button>}
      </div>

      <h3>Your data</h3>
      <Transfer arcade={arcade} />
    </>
  );
}
