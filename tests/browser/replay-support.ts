import type { Page } from '@playwright/test';
import { button } from './devices';
import { type ArcadePage, expect } from './support';

export const INVADERS = 'game=invaders&renderer=2d&seed=1';

export const linkOf = (page: Page) => page.evaluate(() => window.arcade.replayLink());
export const viewerOf = (page: Page) => page.getByRole('region', { name: 'Replay' });
export const alertOf = (page: Page) => page.getByRole('alert');

/** What identifies a moment of a run. */
export async function momentOf(arcade: ArcadePage) {
  const { game, tick, score, hash } = await arcade.status();
  return { game, tick, score, hash };
}

/** From a ready screen, steers and fires for some ticks, and pauses if the game is not over by then. */
export async function playFor(arcade: ArcadePage, ticks: number) {
  const { keyboard } = arcade.page;
  await keyboard.press('Enter');
  await keyboard.down('Space');
  await keyboard.down('ArrowLeft');
  await arcade.advance(20);
  await keyboard.up('ArrowLeft');
  await arcade.advance(ticks);
  await keyboard.up('Space');
  if ((await arcade.status()).phase === 'playing') await keyboard.press('KeyP');
  else await expect(button(arcade.page, 'Play again')).toBeFocused();
  return momentOf(arcade);
}

/** Pastes a link's fragment into the address bar of the open tab. */
export const paste = (page: Page, link: string) =>
  page.evaluate((fragment) => (location.hash = fragment), link.slice(link.indexOf('#')));

export async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return download.path();
}

export async function upload(page: Page, name: string, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}
