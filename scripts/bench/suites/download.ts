import { gzipSync } from 'node:zlib';
import { openSite } from '../probe';
import type { Measure } from './suite';

export const download: Measure = async function* (rig, { renderers, games, size }) {
  const data = [];
  for (const query of renderers.flatMap((id) => [`?renderer=${id}`, `?renderer=${id}&game=${games[0]}`])) {
    const scripts = await rig.withSite(`download, ${query}`, size, async ({ page }, site) => {
      const readyMs = await openSite(page, site + query);
      const addresses = await page.evaluate(
        (before) =>
          performance
            .getEntriesByType('resource')
            .filter(({ name, startTime }) => name.endsWith('.js') && startTime < before)
            .map(({ name }) => name),
        readyMs,
      );
      return Promise.all(
        addresses.map(async (address) => ({
          file: address.slice(site.length),
          gzippedBytes: gzipSync(await (await fetch(address)).arrayBuffer()).length,
        })),
      );
    });
    data.push({ query, scripts, gzippedBytes: scripts.reduce((sum, script) => sum + script.gzippedBytes, 0) });
  }
  yield {
    title: 'Script requested before the first frame',
    rows: data.map(({ query, scripts, gzippedBytes }) => ({
      address: query,
      files: String(scripts.length),
      'gzipped kB': (gzippedBytes / 1000).toFixed(1),
    })),
    data,
  };
};
