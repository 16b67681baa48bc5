import { describe, expect, it } from 'vitest';
import { reportToCsv } from '../../../src/bench/csv';
import { readReport } from '../../../src/bench/report';
import { report, result } from './support';

const read = (text: string) => readReport(new File([text], 'run.json'));
const saved = JSON.stringify(report());
const changed = (changes: object) => JSON.stringify({ ...report(), ...changes });

describe('loading a report', () => {
  it('gives back what was saved, however an editor has laid it out', async () => {
    expect(await read(saved)).toEqual(report());
    expect(await read(`\uFEFF${JSON.stringify(report(), null, 2).replaceAll('\n', '\r\n')}\r\n`)).toEqual(report());
  });

  it.each([
    ['an empty file', ' \n', 'is empty'],
    ['half a file', saved.slice(0, 100), 'cut short'],
    ['the CSV', reportToCsv(report()), 'is not JSON'],
    ['other JSON', 'null', 'not a report from this page'],
    ["the command's JSON", changed({ format: 'flipside-bench-headless' }), 'npm run bench'],
    ['a newer version', changed({ version: 2 }), 'version 2'],
    ['a bad date', changed({ date: 'soon' }), '"date"'],
    ['no results', changed({ results: [] }), '"results"'],
    ['a negative time', changed({ results: [result('swarm', 5, '2d', -1)] }), '"results.0.medianMs"'],
    ['a huge file', saved + ' '.repeat(5e6), 'over 5 MB'],
  ])('refuses %s and says why', async (_, text, cause) => {
    await expect(read(text)).rejects.toThrow(new RegExp(`^"run.json" .*${cause}`));
  });
});

describe('the CSV', () => {
  it('has a heading and a row for each result', () => {
    const [heading, ...rows] = reportToCsv(report([result('swarm', 5, '2d', 1.5), result('swarm', 5, '3d', 9)]))
      .trim()
      .split('\r\n');
    expect(heading).toMatch(/^"scene","count","renderer","tier","width","height","frames","medianMs",/);
    expect(rows).toHaveLength(2);
    expect(rows[0]).toMatch(/^"swarm",5,"2d","low",960,720,2,1\.5,.*,"Test ""GPU"", 2",false,/);
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1'])('keeps %j as text', (name) => {
    expect(reportToCsv(report([result(name, 5, '2d', 1)]))).toContain(`\r\n"'${name}",`);
  });
});
