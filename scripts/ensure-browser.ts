import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser';

function install(source: string, command: string): void {
  console.error(`No Chrome or Chromium was found. Installing Chromium ${source}: ${command}`);
  execSync(command, { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (!findBrowser()) {
  const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (isRootOnDebian) install("from Debian's packages", 'apt-get update -qq && apt-get install -y -qq chromium');
  else install('through Playwright', 'npx playwright install --no-shell chromium');
}
console.error(`Using the browser at ${findBrowser()}. Set CHROME_PATH to choose another.`);
