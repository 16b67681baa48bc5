import { type Art, defineArt, type Palette } from '../../core/art';
import { mix } from '../../core/color';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import type { Look } from '../../core/look';
import { lerp, sine, smooth, wrap } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { drawRails, drawStars, onBeat, type StarSheet } from '../../core/scenery';
import { CARD } from './card';
import { defineWorld } from './planet';
import { SHIP_RANGE } from './ship';
import { SPIRAL_ART } from './spiral';

export const LOOK: Look = {
  tiltDegrees: 30,
  accent: CARD.accent,
  far: 0x100c38,
  near: 0x031322,
  haze: 0x123c68,
  sky: 0x060418,
  shadows: false,
};

const STARS: readonly StarSheet[] = [
  { count: 190, z: -140, size: 1.3, margin: 260, color: 0x7a80e0, speed: 6 },
  { count: 120, z: -70, size: 1.2, margin: 180, color: 0x7fc8e8, speed: 16 },
  { count: 44, z: -25, size: 1, margin: 120, color: 0xb8d8ff, speed: 38 },
];

const GIANT = defineWorld({ radius: 20, colors: [0x185070, 0x203478], ring: 0x34346c });
const MOON = defineWorld({ radius: 7, colors: [0x483878, 0x3c3070] });
const WORLDS = [
  { art: SPIRAL_ART, x: 132, y: -62, z: -36, scale: 2 },
  { art: GIANT, x: 296, y: 112, z: -120, scale: 3 },
  { art: MOON, x: 34, y: 128, z: -90, scale: 2 },
];
/** They sway too slowly to distract, by this many field units. */
const WORLD_DRIFT = 10;
const WORLD_DRIFT_RADIANS_PER_SECOND = 0.04;

const ICE: Palette = {
  '-': { color: 0x283868, thickness: 2 },
  '#': { color: 0x3c5490, thickness: 4 },
  '+': { color: 0x5c84b8, thickness: 6 },
};
const ROCK_ART: readonly Art[] = [
  defineArt(ICE, ['..---..', '.-###-.', '-#++##-', '-#+++#-', '-##+#-.', '.--#-..']),
  defineArt(ICE, ['.--..', '-##-.', '-++#-', '-#+#-', '.-++-', '.-##-', '..--.']),
];
/** The ring's rubble streams past on both sides, always outside the field. */
const BELT = { rocks: 36, gap: 28, width: 120, top: -130, length: 500, fade: 60, slowest: 10, fastest: 30 };
const ROCKS = Array.from({ length: BELT.rocks }, (_, index) => {
  const out = BELT.gap + noise(index, 1) * BELT.width;
  return {
    art: ROCK_ART[(index >> 1) % ROCK_ART.length],
    x: index % 2 === 0 ? -out : FIELD_WIDTH + out,
    start: noise(index, 2) * BELT.length,
    z: lerp(-12, -45, noise(index, 3)),
    speed: lerp(BELT.fastest, BELT.slowest, noise(index, 3)),
    size: lerp(1, 3, noise(index, 4) * noise(index, 5)),
    tumble: noise(index, 6) * 2 - 1,
  };
});

const MARKER_SPACING = 30;
const MARKER_SPEED = 38;
const MARKER_COLOR = mix(LOOK.accent, LOOK.near, 0.45);
const RUNG_COLOR = mix(LOOK.accent, LOOK.far, 0.88);
const RUNG_DEPTH = 1;
const RUNG_Z = -1;
/** The top of the ship's range, clear of its nose. */
const LIMIT_Y = SHIP_RANGE.top - 7;
const LIMIT_DASHES = 20;
const LIMIT_COLOR = mix(LOOK.accent, LOOK.near, 0.82);

export function drawPlace(scene: Scene): void {
  for (const sheet of STARS) drawStars(scene, sheet);
  const drift = WORLD_DRIFT * sine(scene.time * WORLD_DRIFT_RADIANS_PER_SECOND);
  for (const { art, x, y, z, scale } of WORLDS) {
    scene.sprites
      .add(art, x, y + drift)
      .raise(z)
      .scale(scale);
  }
  drawBelt(scene);
  drawLane(scene);
}

function drawBelt({ sprites, time }: Scene): void {
  for (const { art, x, start, z, speed, size, tumble } of ROCKS) {
    const along = wrap(start + time * speed, BELT.length);
    sprites
      .add(art, x, BELT.top + along)
      .raise(z)
      .scale(size * smooth(Math.min(along, BELT.length - along) / BELT.fade))
      .turn(time * tumble, time * tumble * 0.7 + start);
  }
}

/** Rails with markers streaming down them, and a dashed line at the limit of the ship's range. */
function drawLane(scene: Scene): void {
  const { scenery } = scene;
  drawRails(scene, 1, 1);
  const marker = onBeat(scene, MARKER_COLOR);
  const rung = onBeat(scene, RUNG_COLOR);
  for (let y = wrap(scene.time * MARKER_SPEED, MARKER_SPACING); y < FIELD_HEIGHT; y += MARKER_SPACING) {
    // A wall has no length, so only 3D sees these rungs, which show where the plane of play lies.
    scenery
      .box(FIELD_WIDTH / 2, y, FIELD_WIDTH, 0, RUNG_DEPTH)
      .raise(RUNG_Z)
      .tint(rung)
      .shine(1);
    scenery.box(-4, y, 6, 1.2, 1).tint(marker).shine(1);
    scenery
      .box(FIELD_WIDTH + 4, y, 6, 1.2, 1)
      .tint(marker)
      .shine(1);
  }
  const pitch = FIELD_WIDTH / LIMIT_DASHES;
  for (let x = pitch / 2; x < FIELD_WIDTH; x += pitch) {
    scenery
      .box(x, LIMIT_Y, pitch / 2, 0.7, 0)
      .tint(LIMIT_COLOR)
      .shine(1);
  }
}
