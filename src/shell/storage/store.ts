import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { tell } from '../messages';
import { readItem, writeItem } from './items';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** One kind of stored data. */
export interface Format<Data> {
  /** A plural noun that names the data to the player, and is part of its key. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The good parts of data that fails the schema, or of none at all. */
  salvage(data: unknown): Data;
  /** Deletes something that matters less when storage is full, and returns whether there was anything. */
  makeRoom?(): boolean;
}

/** What storage holds, and where it is safe to write. */
interface Reading<Data> {
  readonly key: string;
  readonly data: Data;
  /** Why some data was passed over, until a save has been made beside it. */
  readonly problem?: string;
}

const Envelope = v.pipe(v.string(), v.parseJson(), v.object({ version: v.number(), data: v.unknown() }));

/**
 * Versioned data in localStorage, as a signal.
 *
 * A change is a function, applied to what storage holds at that moment, so that tabs never undo each other's work.
 * A value that cannot be read in full is never overwritten: its good parts move on to the next key.
 */
export class Store<Data> {
  readonly data: Signal<Data>;
  /** Changes that storage refused. They are in force for this visit, and are tried again with the next save. */
  private unsaved: ((data: Data) => Data)[] = [];

  constructor(private readonly format: Format<Data>) {
    this.data = signal(format.salvage(undefined));
  }

  /** Reads the data, and follows what other tabs do to it. */
  open(): void {
    const { problem } = this.refresh();
    if (problem) tell(problem);
    addEventListener('storage', () => this.refresh());
  }

  /** Returns whether the change was saved. If it was not, the player has been told. */
  update(change: (data: Data) => Data): boolean {
    const { name, version, makeRoom } = this.format;
    this.unsaved.push(change);
    const { key } = this.refresh();
    const text = JSON.stringify({ version, data: this.data.peek() });
    let refusal = writeItem(key, text);
    while (refusal === 'full' && makeRoom?.()) refusal = writeItem(key, text);
    if (!refusal) this.unsaved = [];
    else tell(`Your ${name} could not be saved, because storage is ${refusal}. To keep them, use Export in Settings.`);
    return !refusal;
  }

  private refresh(): Reading<Data> {
    const reading = this.read();
    this.data.value = this.unsaved.reduce((data, change) => change(data), reading.data);
    return reading;
  }

  private read(): Reading<Data> {
    const { name, version, schema, salvage } = this.format;
    let data = salvage(undefined);
    let problem: string | undefined;
    for (let slot = 1; ; slot++) {
      const key = slot === 1 ? `flipside.${name}` : `flipside.${name}.${slot}`;
      const text = readItem(key);
      if (text === undefined) return { key, data, problem };

      const envelope = v.safeParse(Envelope, text);
      if (envelope.success && envelope.output.version > version) {
        problem = `Your saved ${name} are from a newer release. They are left as they are, and new ones are kept apart.`;
        continue;
      }
      problem = `Some of your saved ${name} are damaged. All that could be read is kept.`;
      if (!envelope.success) continue;
      const whole = v.safeParse(schema, envelope.output.data);
      if (whole.success && envelope.output.version === version) return { key, data: whole.output };
      data = salvage(envelope.output.data);
    }
  }
}

/** The members of a list that pass a schema. */
export function goodRows<Row>(schema: v.GenericSchema<unknown, Row>, rows: unknown): Row[] {
  return (Array.isArray(rows) ? rows : []).flatMap((row) => {
    const result = v.safeParse(schema, row);
    return result.success ? [result.output] : [];
  });
}
