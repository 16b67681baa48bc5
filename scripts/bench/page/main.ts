// The page that the headless benchmark drives. Each measurement gets a fresh one.
import { describeDevice } from '../../../src/bench/device';
import { compare, photograph } from './compare';
import { holdScene, playOn } from './endurance';
import { open } from './open';
import { tickRates } from './tick-rates';

const bench = {
  compare,
  photograph,
  holdScene,
  playOn,
  tickRates,
  device: async () => describeDevice([(await open('3d')).canvas]),
};

export type BenchPage = typeof bench;

declare global {
  interface Window {
    bench: BenchPage;
    /** Supplied by the command, which can ask the browser what a page cannot. */
    threadMs(): Promise<number>;
    reportTurn(id: string): void;
  }
}

window.bench = bench;
