import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser';

const port = Number(process.env.TEST_PORT ?? 4817);

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 800, height: 600 },
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: { command: `npm start -- --port ${port}`, port, timeout: 180_000 },
});
