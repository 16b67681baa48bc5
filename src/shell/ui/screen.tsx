import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IS_FRAMED } from '../framed';
import { openPanel, PANELS, type PanelId } from '../panels';

/** The panel that was opened last, so that focus can go back to its button. */
let lastOpened: PanelId | undefined;

interface Props {
  readonly class: string;
  readonly label: string;
  /** Focus is placed afresh whenever this changes. */
  readonly focusKey?: unknown;
  readonly children: ComponentChildren;
}

/** A layer over the game. It gives focus to the control marked `data-primary`, or else to its first button. */
export function Screen({ class: kind, label, focusKey, children }: Props): JSX.Element {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => element.current?.querySelector(selector);
    const opener = find(`[data-opens="${lastOpened}"]`);
    if (opener) lastOpened = undefined;
    if (IS_FRAMED && !document.hasFocus()) return;
    (opener ?? find('[data-primary]') ?? find('button'))?.focus();
  }, [focusKey]);
  return (
    <section ref={element} class={`screen ${kind}`} aria-label={label}>
      {children}
    </section>
  );
}

/** Opens a panel, and takes focus again when the panel closes. */
export function PanelButton({ id }: { id: PanelId }): JSX.Element {
  const open = (): void => {
    lastOpened = id;
    openPanel(id);
  };
  return (
    <button type="button" data-opens={id} onClick={open}>
      {PANELS[id].title}
    </button>
  );
}

interface ButtonProps {
  /** The screen's main action, which has focus at first. */
  readonly primary?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

export function Button({ primary, onPress, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? 'primary' : undefined} data-primary={primary} onClick={() => onPress()}>
      {children}
    </button>
  );
}
