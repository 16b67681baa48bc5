import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { build, type InlineConfig, type PreviewServer, preview } from 'vite';
import type { Size } from '../../src/bench/contender';
import { findBrowser } from '../browser';
import { progress } from './output';
import { installProbe } from './probe';

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const BUILDS = {
  site: { root: folder('../..') },
  page: {
    root: folder('page'),
    configFile: false,
    // An isolated page has a clock that steps in 5 microseconds rather than 100.
    preview: {
      headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
    },
  },
} satisfies Record<string, InlineConfig>;

/** Without these, headless Chromium draws in software even where there is a GPU. */
const GPU_FLAGS = ['--enable-gpu', '--ignore-gpu-blocklist'];
const LINUX_GPU_FLAGS = ['--use-angle=vulkan', '--enable-features=Vulkan', '--disable-vulkan-surface'];

/** A page, and what only the browser's debugging protocol can tell about it. */
export class Tab {
  constructor(
    readonly page: Page,
    private readonly protocol: CDPSession,
  ) {}

  /** Processor time used by the main thread. Time spent waiting, as for the GPU, does not count. */
  threadMs(): Promise<number> {
    return this.metricMs('ThreadTime');
  }

  /** Time on the clock for which the page's own script has run. */
  scriptMs(): Promise<number> {
    return this.metricMs('ScriptDuration');
  }

  /** Live objects and typed arrays, after a full collection. */
  async heapBytes(): Promise<number> {
    await this.protocol.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await this.protocol.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  }

  private async metricMs(metric: string): Promise<number> {
    const { metrics } = await this.protocol.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === metric)?.value ?? Number.NaN) * 1000;
  }
}

/** The browser, and the pages that it is shown, which are built afresh from the source. */
export class Rig {
  private readonly scratch = mkdtempSync(join(tmpdir(), 'flipside-bench-'));
  private readonly servers = new Map<string, PreviewServer>();

  private constructor(readonly browser: Browser) {
    process.once('exit', () => rmSync(this.scratch, { recursive: true, force: true }));
  }

  static async start(useGpu: boolean): Promise<Rig> {
    const gpuFlags = useGpu ? [...GPU_FLAGS, ...(process.platform === 'linux' ? LINUX_GPU_FLAGS : [])] : [];
    const args = ['--js-flags=--expose-gc', ...gpuFlags];
    return new Rig(await chromium.launch({ executablePath: findBrowser(), args }));
  }

  /** Lends a fresh copy of the measuring page. `label` names the work in the progress line. */
  async withPage<Value>(label: string, use: (tab: Tab) => Promise<Value>): Promise<Value> {
    const address = await this.serve('page');
    return this.withTab(label, '640x480', async (tab) => {
      let turns = 0;
      await tab.page.exposeFunction('threadMs', () => tab.threadMs());
      await tab.page.exposeFunction('reportTurn', (id: string) => progress(label, `turn ${++turns}, ${id}`));
      await tab.page.goto(address);
      return use(tab);
    });
  }

  /** Lends a blank tab with nothing cached or saved, and the address of the built site. */
  async withSite<Value>(label: string, size: Size, use: (tab: Tab, site: string) => Promise<Value>): Promise<Value> {
    const address = await this.serve('site');
    return this.withTab(label, size, async (tab) => {
      await tab.page.addInitScript(installProbe);
      return use(tab, address);
    });
  }

  async close(): Promise<void> {
    await this.browser.close();
    for (const server of this.servers.values()) await server.close();
  }

  private async withTab<Value>(label: string, size: Size, use: (tab: Tab) => Promise<Value>): Promise<Value> {
    progress(label);
    const [width, height] = size.split('x').map(Number);
    const page = await this.browser.newPage({ viewport: { width, height }, serviceWorkers: 'block' });
    try {
      const protocol = await page.context().newCDPSession(page);
      await protocol.send('Performance.enable');
      // Figures from a page that has thrown mean nothing.
      const failure = new Promise<never>((_, reject) => page.on('pageerror', reject));
      return await Promise.race([use(new Tab(page, protocol)), failure]);
    } finally {
      await page.close();
    }
  }

  private async serve(name: keyof typeof BUILDS): Promise<string> {
    let server = this.servers.get(name);
    if (!server) {
      progress(`Building the ${name}`);
      const base: InlineConfig = BUILDS[name];
      const config: InlineConfig = {
        ...base,
        logLevel: 'error',
        build: { outDir: join(this.scratch, name), reportCompressedSize: false },
        preview: { ...base.preview, host: '127.0.0.1', port: 0, open: false },
      };
      await build(config);
      server = await preview(config);
      this.servers.set(name, server);
    }
    return server.resolvedUrls?.local[0] as string;
  }
}
