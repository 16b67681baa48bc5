import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { arrivalOf } from '../lazy';
import { closePanel, PANELS, type PanelId, type ScreenProps } from '../panels';
import { Icon } from './pixels';
import { Button, Screen } from './screen';

/** Downloads a panel and frames it. */
export function Panel({ arcade, id }: ScreenProps & { id: PanelId }): JSX.Element {
  const { title, load } = PANELS[id];
  const [Content, setContent] = useState<ComponentType<ScreenProps>>();
  useLayoutEffect(() => {
    arrivalOf(`"${title}"`, load()).then((content) => (content ? setContent(() => content) : closePanel()));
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
