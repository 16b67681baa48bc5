// Installs the dependencies when they are missing or older than the lock file.
// It is plain JavaScript because it runs before anything is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  console.error('Installing dependencies. This happens once.');
  execSync('npm ci --global=false --include=dev --ignore-scripts --loglevel=error', { stdio: ['ignore', 2, 2] });
}
