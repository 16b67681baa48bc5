import type { JSX } from 'preact';
import { pixelPath } from './pixels';

const FLIP = pixelPath([
  '#######.##......####.######.',
  '#######.##......####.#######',
  '##......##.......##..##...##',
  '##......##.......##..##...##',
  '#####...##.......##..#######',
  '#####...##.......##..######.',
  '##......##.......##..##.....',
  '##......#######.####.##.....',
  '##......#######.####.##.....',
]);

const SIDE = pixelPath([
  '.######.####.######..#######',
  '#######.####.#######.#######',
  '##.......##..##...##.##.....',
  '######...##..##...##.#####..',
  '#######..##..##...##.#####..',
  '.....##..##..##...##.##.....',
  '.....##..##..##...##.##.....',
  '#######.####.#######.#######',
  '######..####.######..#######',
]);

/** Copies of the solid half, from the back, each a little nearer. */
const DEPTHS = [8, 7, 6, 5, 4, 3, 2, 1];
const DEPTH_STEP = 0.22;

/** The name, half flat and half solid, as the games are. */
export function Logo(): JSX.Element {
  return (
    <h1 class="logo" aria-label="Flipside Arcade">
      <svg viewBox="-1 -3.5 62 15" aria-hidden="true">
        <linearGradient id="logo-flat" x2="0" y2="1">
          <stop stop-color="#e6ffff" />
          <stop offset=".45" stop-color="#3df0ff" />
          <stop offset="1" stop-color="#1a8cff" />
        </linearGradient>
        <linearGradient id="logo-solid" x2="0" y2="1">
          <stop stop-color="#fff6b0" />
          <stop offset=".4" stop-color="#ffb03a" />
          <stop offset="1" stop-color="#ff3d9e" />
        </linearGradient>
        <pattern id="logo-cells" width="1" height="1" patternUnits="userSpaceOnUse">
          <path d="M0 0h1v1h-.12V.12H0z" fill="#07041a" />
        </pattern>
        <path d={FLIP} fill="url(#logo-flat)" />
        <path d={FLIP} fill="url(#logo-cells)" opacity=".6" />
        <g transform="translate(29.5 0) skewY(-5)">
          {DEPTHS.map((depth) => (
            <path
              key={depth}
              d={SIDE}
              fill={`hsl(${325 - depth * 7} 85% ${46 - depth * 3}%)`}
              transform={`translate(${depth * DEPTH_STEP} ${depth * DEPTH_STEP})`}
            />
          ))}
          <path d={SIDE} fill="url(#logo-solid)" />
        </g>
      </svg>
      <span>Arcade</span>
    </h1>
  );
}
