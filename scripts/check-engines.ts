// Plays the golden replays in V8, JavaScriptCore and SpiderMonkey, and fails if any ends on another hash.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { loadGames } from '../src/games';
import { readGolden } from '../tests/golden/files';

const ENGINES = { V8: process.execPath, JavaScriptCore: 'jsc', SpiderMonkey: 'js102' };

const [{ output }] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, target: 'es2020', lib: { entry: 'tests/golden/play.ts', name: 'arcade', formats: ['iife'] } },
})) as Rolldown.RolldownOutput[];

const stored = (await loadGames()).map(readGolden);
const folder = mkdtempSync(join(tmpdir(), 'flipside-engines-'));
const script = join(folder, 'goldens.js');
writeFileSync(
  script,
  `${output[0].code}
  Promise.all(${JSON.stringify(stored.map(({ golden }) => golden))}.map(arcade.playGolden))
    .then((endings) => (globalThis.print ?? console.log)(endings.map(({ hash }) => hash).join(' ')));`,
);

try {
  for (const [engine, program] of Object.entries(ENGINES)) {
    const hashes = execFileSync(program, [script], { encoding: 'utf8' }).trim().split(' ');
    stored.forEach(({ golden, ending }, index) => {
      const same = hashes[index] === ending.hash;
      console.log(`${engine}: ${golden.game} ends on ${hashes[index]}${same ? '' : `, not on ${ending.hash}`}`);
      if (!same) process.exitCode = 1;
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
