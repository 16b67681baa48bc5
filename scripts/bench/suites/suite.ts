import type { Options } from '../options';
import type { Table } from '../output';
import type { Rig } from '../rig';

/** Gives each table as soon as it is measured. */
export type Measure = (rig: Rig, options: Options) => AsyncGenerator<Table>;

export interface Suite {
  /** A line for `--help`. */
  readonly about: string;
  readonly measure: Measure;
}
