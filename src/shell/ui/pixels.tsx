import type { JSX } from 'preact';
import type { Art } from '../../core/art';
import { toHex } from '../../core/color';

const square = (x: number, y: number): string => `M${x} ${y}h1v1h-1z`;

/** An SVG path that covers each `#` of some text rows. */
export function pixelPath(rows: readonly string[]): string {
  return rows.flatMap((row, y) => [...row].map((cell, x) => (cell === '#' ? square(x, y) : ''))).join('');
}

/** A game's art as a picture for the page. */
export function Sprite({ art }: { art: Art }): JSX.Element {
  const paths = new Map<number, string>();
  art.cells.forEach((ink, index) => {
    const cell = square(index % art.width, Math.floor(index / art.width));
    if (ink) paths.set(ink.color, (paths.get(ink.color) ?? '') + cell);
  });
  return (
    <svg class="sprite" viewBox={`0 0 ${art.width} ${art.height}`} aria-hidden="true">
      {[...paths].map(([color, path]) => (
        <path key={color} fill={toHex(color)} d={path} />
      ))}
    </svg>
  );
}

export const ICONS = {
  play: '##..... ####... ######. ####### ######. ####... ##.....',
  pause: '.##.##. .##.##. .##.##. .##.##. .##.##. .##.##. .##.##.',
  sound: '...#...#. ..##.#..# ####..#.# ####..#.# ####..#.# ..##.#..# ...#...#.',
  muted: '...#..... ..##..... ####.#.#. ####..#.. ####.#.#. ..##..... ...#.....',
  expand: '###.### #.....# #.....# ....... #.....# #.....# ###.###',
  close: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  left: '...#... ..##... .###### ####### .###### ..##... ...#...',
  right: '...#... ...##.. ######. ####### ######. ...##.. ...#...',
  up: '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..',
  down: '..###.. ..###.. ..###.. ####### .#####. ..###.. ...#...',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Pixels picture={ICONS[name]} />;
}

/** An icon from text rows with spaces between them. */
export function Pixels({ picture }: { picture: string }): JSX.Element {
  const rows = picture.split(' ');
  return (
    <svg class="icon" viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
      <path d={pixelPath(rows)} />
    </svg>
  );
}
