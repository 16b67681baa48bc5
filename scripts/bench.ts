// Runs the benchmark's measuring code in headless Chromium, beside other libraries. See --help.
import { cpus } from 'node:os';
import { HEADLESS_FORMAT } from '../src/bench/report';
import { HELP, type Options, parseOptions } from './bench/options';
import { clearProgress, formatTable } from './bench/output';
import { Rig } from './bench/rig';
import { SUITES } from './bench/suites';

const JSON_VERSION = 1;

async function measure(rig: Rig, options: Options): Promise<void> {
  const print = (text: string): void => {
    clearProgress();
    if (!options.json) console.log(`${text}\n`);
  };
  const device = await rig.withPage('Starting', ({ page }) => page.evaluate(() => window.bench.device()));
  if (options.gpu && device.isSoftware) throw new Error(`--gpu was given, but Chromium found only ${device.gpu}.`);
  const processor = cpus()[0]?.model;
  print(
    `Chromium ${rig.browser.version()} on ${device.cores} cores of ${processor}\n` +
      `${device.isSoftware ? 'Software rendering, no GPU' : 'GPU'}: ${device.gpu}`,
  );

  const tables = [];
  for (const suite of options.suites) {
    for await (const table of SUITES[suite].measure(rig, options)) {
      print(formatTable(table));
      tables.push({ suite, title: table.title, results: table.data });
    }
  }
  const report = { format: HEADLESS_FORMAT, version: JSON_VERSION, date: new Date(), options, tables };
  if (options.json) console.log(JSON.stringify({ ...report, device: { ...device, processor } }));
}

let rig: Rig | undefined;
try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) {
    console.log(HELP);
  } else {
    await import('./ensure-browser');
    rig = await Rig.start(options.gpu);
    await measure(rig, options);
  }
} catch (error) {
  clearProgress();
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await rig?.close();
}
