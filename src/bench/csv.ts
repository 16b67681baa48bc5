import type { Report } from './report';

function cell(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet runs text that begins like a formula, unless an apostrophe comes first.
  const text = /^[\s=+\-@]/.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

/** A row for each result. Each names the device too, so that the rows of several files can be pooled. */
export function reportToCsv({ version, date, device, results }: Report): string {
  const rows = results.map(({ frameMs: _frameMs, ...figures }) => ({ ...figures, ...device, date, version }));
  return [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))]
    .map((cells) => `${cells.map(cell).join()}\r\n`)
    .join('');
}
