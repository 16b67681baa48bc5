// Installs the package outside the checkout, from its tarball and from a git URL, and plays each copy.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser';

const MAX_PACKAGE_BYTES = 1_000_000;
const PEER_NAMES = /pixijs|phaser\.io|babylonjs/i;

const scratch = mkdtempSync(join(tmpdir(), 'flipside-package-'));
const npm = (cwd: string, ...words: string[]): string =>
  execFileSync('npm', [...words, '--loglevel=error'], { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function pack(): string {
  const [{ filename, size, files }] = JSON.parse(npm('.', 'pack', '--json', '--pack-destination', scratch));
  assert.ok(size < MAX_PACKAGE_BYTES, `The package is ${size} bytes.`);
  for (const { path } of files) {
    if (path.endsWith('.js')) assert.doesNotMatch(readFileSync(path, 'utf8'), PEER_NAMES, `${path} holds a peer.`);
  }
  console.log(`The package is ${Math.round(size / 1000)} kB in ${files.length} files.`);
  return join(scratch, filename);
}

async function scoreAt(address: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
    await page.goto(`${address}?game=invaders&seed=1`);
    await page.evaluate(() => window.arcade.ready);
    await page.keyboard.press('Enter');
    await page.keyboard.down('Space');
    await page.waitForFunction(() => window.arcade.status().score > 0);
    assert.equal(await page.evaluate(() => window.arcade.status().renderer), '3d');
  } finally {
    await browser.close();
  }
}

async function installAndPlay(name: string, source: string): Promise<void> {
  const folder = join(scratch, name);
  mkdirSync(folder);
  npm(folder, 'install', '--prefix', folder, source);
  const server = spawn(join(folder, 'node_modules/.bin/flipside-arcade'), ['--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await once(server.stdout, 'data');
    await scoreAt(String(greeting).trim().split(' ').at(-1) ?? '');
    console.log(`Installed from the ${name}, it serves a game that plays.`);
  } finally {
    server.kill();
  }
}

try {
  await installAndPlay('tarball', pack());
  await installAndPlay('repository', `git+${pathToFileURL('.')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
