import { effect } from '@preact/signals';
import { render } from 'preact';
import { toHex } from '../../core/color';
import type { Arcade } from '../arcade';
import { device, handheld } from '../input/device';
import { takeReadings } from '../readings';
import { settings } from '../settings';
import { App } from './app';
import '../styles/index.css';

/** A score may change on every tick, but each change costs the browser a layout, and nobody reads so fast. */
const READING_GAP_MS = 95;

/** Puts the screens on the page, and keeps the page's colours and classes in step with the arcade. */
export function showPage(arcade: Arcade): void {
  const { session } = arcade;
  const { classList, style } = document.body;
  classList.toggle('bare', arcade.bare);
  effect(() => {
    const { accent, look, title } = session.game;
    style.setProperty('--accent', toHex(accent));
    style.setProperty('--sky', toHex(look.sky));
    document.title = session.phase.value === 'menu' ? 'Flipside Arcade' : `${title} · Flipside Arcade`;
  });
  effect(() => {
    classList.toggle('touch', handheld.value);
    classList.toggle('guided', device.value === 'keys' || device.value === 'pad');
    classList.toggle('calm', settings.reducedMotion.value);
  });
  let unreadMs = 0;
  const read = (): void => {
    unreadMs = 0;
    takeReadings(session.engine.run);
  };
  for (const changed of [session.run, session.phase]) changed.subscribe(read);
  // What an event changes, such as which touch buttons are live, is shown in the same frame.
  session.engine.center.addObserver(() => {
    unreadMs = READING_GAP_MS;
  });
  arcade.afterDraw.push((elapsedMs) => {
    unreadMs += elapsedMs;
    if (unreadMs >= READING_GAP_MS) read();
  });
  render(<App arcade={arcade} />, document.querySelector('.page') as HTMLElement);
}
