import { describe, expect, it } from 'vitest';
import { parseOptions } from '../../../scripts/bench/options';
import { DEFAULT_CHOICES, parseChoices, toQuery } from '../../../src/bench/choices';

describe("the lab's flags", () => {
  it('are read as people type them, and written back tidily', () => {
    const problems: string[] = [];
    const choices = parseChoices('?Scenes= Swarm, invaders,swarm,&renderer=3D&size=1280 × 960&seconds=5', problems);
    expect(problems).toEqual([]);
    expect(toQuery(choices)).toBe('scenes=swarm,invaders&renderers=3d&size=1280x960&seconds=5');
    expect(parseChoices(toQuery(choices), problems)).toEqual(choices);
  });

  it('fall back on the default and name each bad one', () => {
    const problems: string[] = [];
    expect(parseChoices('scenes=swarm,pong&size=9x9&seconds=0', problems)).toEqual(DEFAULT_CHOICES);
    expect(problems.map((problem) => problem.split('"')[1])).toEqual(['scenes', 'size', 'seconds']);
  });
});

describe("the command's arguments", () => {
  it('choose suites and filters', () => {
    expect(parseOptions([]).suites).toEqual(['swarm', 'games', 'ticks']);
    const options = parseOptions('soak large --peer none --counts 500,2000 --renderer 3D'.split(' '));
    expect(options).toMatchObject({ suites: ['soak', 'large'], peers: [], counts: [500, 2000], renderers: ['3d'] });
  });

  it.each(['swam', '--size huge', '--counts 60,000', '--fast'])('are refused when they are %s', (args) => {
    expect(() => parseOptions(args.split(' '))).toThrow(args.split(' ').at(-1));
  });
});
