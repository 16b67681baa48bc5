import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { offer } from '../messages';
import { closePanel, PANELS, type PanelId, type ScreenProps } from '../panels';
import { Icon } from './pixels';
import { Button, Screen } from './screen';

/** Downloads a panel and frames it. */
export function Panel({ arcade, id }: ScreenProps & { id: PanelId }): JSX.Element {
  const { title, load } = PANELS[id];
  const [Content, setContent] = useState<ComponentType<ScreenProps>>();
  useLayoutEffect(() => {
    load().then(
      (content) => setContent(() => content),
      () => {
        closePanel();
        offer(`"${title}" could not be downloaded.`, { label: 'Reload', run: () => location.reload() });
      },
    );
  }, []);
  return (
    <Screen class="panel" label={title} focusKey={Content}>
      <div class="card" aria-busy={!Content}>
        <header>
          <Button onPress={closePanel}>
            <Icon name="left" /> Back
          </Button>
          <h2>{title}</h2>
        </header>
        <div class="content">{Content && <Content arcade={arcade} />}</div>
      </div>
    </Screen>
  );
}
