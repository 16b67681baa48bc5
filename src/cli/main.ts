#!/usr/bin/env node
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { version as VERSION } from '../../package.json';

const DEFAULT_PORT = 3240;
const MAX_PORT = 65_535;
const LOOPBACK = '127.0.0.1';
/** The command is built into bin/, beside dist/. */
const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const HELP = `Usage: flipside-arcade [--port N] [--host ADDRESS]

Serves Flipside Arcade and prints its address.

  --port N        The port to listen on, or 0 for any free one. Default: ${DEFAULT_PORT}
  --host ADDRESS  The address to listen on. Default: ${LOOPBACK}, this computer only.
                  Use 0.0.0.0 to let in phones on your network.
  --help          Show this text.
  --version       Show the version.`;

function fail(message: string): never {
  console.error(`flipside-arcade: ${message}`);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean; version?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
        host: { type: 'string', default: LOOPBACK },
        help: { type: 'boolean', short: 'h' },
        version: { type: 'boolean', short: 'v' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\nSee flipside-arcade --help.`);
  }
}

async function notFound(response: ServerResponse): Promise<void> {
  // The page is missing while the site is being rebuilt.
  const page = await readFile(join(SITE, '404.html')).catch(() => 'Not found');
  response.writeHead(404, { 'Content-Type': 'text/html' }).end(page);
}

function serve(port: number, host: string): void {
  // The site is read afresh, so a rebuild needs no restart.
  const server = createServer(sirv(SITE, { dev: true, etag: true, onNoMatch: (_, response) => notFound(response) }));
  server.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') fail(`Port ${port} is already in use. Choose another with --port.`);
    fail(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  });
  server.listen(port, host, () => {
    const name = host === LOOPBACK ? 'localhost' : host.includes(':') ? `[${host}]` : host;
    console.log(`Flipside Arcade is at http://${name}:${(server.address() as AddressInfo).port}/`);
  });
}

const { port, host, help, version } = readOptions();
if (help) console.log(HELP);
else if (version) console.log(VERSION);
else if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
  fail(`--port takes a whole number from 0 to ${MAX_PORT}, not "${port}".`);
// Node would take an empty host to mean every address.
else if (host.trim() === '') fail('--host needs an address.');
else serve(Number(port), host);
