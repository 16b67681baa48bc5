import { test as base, expect, type Page } from '@playwright/test';
import type { ArcadeStatus } from '../../src/shell/handle';
import type { Phase } from '../../src/shell/session';

export { expect };

/** The graphics driver's own remarks about running in software, which no page can avoid. */
const DRIVER_NOISE = /GL Driver Message|GroupMarkerNotSet|software WebGL/;

/** The arcade in one page, as a test sees it. */
export class ArcadePage {
  private readonly problems: string[] = [];
  private readonly allowed = [DRIVER_NOISE, /Service Worker registration blocked by Playwright/];

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.problems.push(`uncaught: ${error.stack ?? error.message}`));
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) this.problems.push(`${message.type()}: ${message.text()}`);
    });
  }

  /** Opens the arcade with some flags, such as `game=invaders&renderer=2d`, and waits for its first frame. */
  async open(flags = ''): Promise<void> {
    await this.page.goto(flags ? `./?${flags}` : './');
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  ready(): Promise<void> {
    return this.page.evaluate(() => window.arcade.ready);
  }

  status(): Promise<ArcadeStatus> {
    return this.page.evaluate(() => window.arcade.status());
  }

  advance(ticks: number): Promise<void> {
    return this.page.evaluate((count) => window.arcade.advance(count), ticks);
  }

  async expectPhase(phase: Phase): Promise<void> {
    await expect.poll(async () => (await this.status()).phase, { intervals: [20, 50, 100] }).toBe(phase);
  }

  /** Lets through errors and warnings that the test provokes on purpose. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  expectNoProblems(): void {
    expect(this.problems.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  }
}

/** Fails any test whose page throws, or logs an error or a warning. */
export const test = base.extend<{ arcade: ArcadePage }>({
  // The offline worker would answer requests that a test means to hold or fail. Tests of it turn it back on.
  serviceWorkers: 'block',
  arcade: [
    async ({ page }, use) => {
      const arcade = new ArcadePage(page);
      await use(arcade);
      arcade.expectNoProblems();
    },
    { auto: true },
  ],
});
