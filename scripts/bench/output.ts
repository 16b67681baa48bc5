export interface Table {
  readonly title: string;
  /** The first column is set flush left and the rest flush right. */
  readonly rows: readonly Readonly<Record<string, string>>[];
  /** The figures behind the rows, for `--json`. */
  readonly data: unknown;
}

const started = performance.now();

/** Says what is being measured, on standard error. A terminal gets one changing line, and a log a line a step. */
export function progress(step: string, detail?: string): void {
  const line = `[${Math.round((performance.now() - started) / 1000)} s] ${step}`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}${detail ? `: ${detail}` : ''}`);
  else if (!detail) console.error(line);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

export function formatTable({ title, rows }: Table): string {
  const columns = Object.keys(rows[0]);
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  const widths = columns.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return [title, ...lines.map((cells) => `  ${cells.map(pad).join('  ')}`)].join('\n');
}
