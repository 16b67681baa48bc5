import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import manifest from '../../package.json' with { type: 'json' };

// These need the build that the browser tests' server makes, and that server is this very command.

const run = (...words: string[]) =>
  spawnSync(process.execPath, ['bin/flipside-arcade.js', ...words], { encoding: 'utf8', timeout: 30_000 });

test('the command tells its version and its options', () => {
  expect(run('--version').stdout.trim()).toBe(manifest.version);
  expect(run('--help').stdout).toMatch(/--port.*--host/s);
});

test('the command says clearly what it cannot do', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  for (const [words, message] of [
    [['--port', port], `Port ${port} is already in use`],
    [['--port', 'eighty'], '--port takes a whole number'],
    [['--host='], '--host needs an address'],
    [['--colour'], "Unknown option '--colour'"],
  ]) {
    expect(run(...words)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
});
