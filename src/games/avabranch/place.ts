import { type Color, mix } from '../../core/color';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/field';
import { FLOOR_Z, GROUND_BOTTOM, HORIZON_Y, type Look } from '../../core/look';
import { clamp, lerp, wrap } from '../../core/maths';
import { noise } from '../../core/random';
import type { Scene } from '../../core/scene';
import { drawGrid, drawRails, onBeat } from '../../core/scenery';
import { BONUS_COLOR, ROAD_COLOR } from './art';
import { drawCity } from './city';
import { drawNumber, type Lettering } from './numerals';
import { scrollOf } from './pace';
import type { AvabranchState } from './state';

export const LOOK: Look = {
  tiltDegrees: 42,
  accent: ROAD_COLOR,
  far: 0x101650,
  near: 0x070c28,
  haze: 0x2456b8,
  sky: 0x080626,
  shadows: true,
};

const GRID_COLOR = 0x18286a;
const GRID_SPACING = 40;
const ROAD_LENGTH = GROUND_BOTTOM - HORIZON_Y;
const KERB_LIGHT_SPACING = 80;
const KERB_COLOR = 0x1f8fc8;
const SIGNALS = 14;
const SIGNAL_COLOR = 0x2c5cc0;
const GATE_COLOR = 0x1d56a8;
/** The gate lies in the empty road that opens a level, this far behind the last level's blocks. */
const GATE_LEAD = 58;
const GATE_GAP = 64;
const GATE_MARGIN = 6;
const GATE_LETTERING: Lettering = { scale: 4, z: FLOOR_Z + 0.5, color: 0x2a78d0 };

export function drawPlace(scene: Scene, state: AvabranchState): void {
  const lag = scrollOf(state) * scene.scenery.lag;
  const distance = state.distance - lag;
  drawPanels(scene, distance);
  drawGrid(scene, GRID_COLOR, GRID_SPACING, distance);
  drawSignals(scene, distance);
  drawGate(scene, state.level, state.levelTicks * state.fall - lag - GATE_LEAD);
  drawKerbLights(scene, distance, state.bonus ? BONUS_COLOR : onBeat(scene, KERB_COLOR));
  drawRails(scene);
  drawCity(scene.scenery, distance);
}

/** One faintly lit square in each row of the grid. It has no rim, so it is never taken for a block. */
function drawPanels(scene: Scene, distance: number): void {
  const side = GRID_SPACING - 4;
  for (
    let row = Math.ceil((HORIZON_Y - distance) / GRID_SPACING);
    row * GRID_SPACING + distance < GROUND_BOTTOM;
    row++
  ) {
    const x = (Math.floor((noise(row, 10) * FIELD_WIDTH) / GRID_SPACING) + 0.5) * GRID_SPACING;
    const y = (row + 0.5) * GRID_SPACING + distance;
    const ground = mix(LOOK.far, LOOK.near, clamp(y / FIELD_HEIGHT, 0, 1));
    scene.scenery
      .box(x, y, side, side, 0)
      .raise(FLOOR_Z)
      .tint(mix(ground, GRID_COLOR, 0.35 + 0.2 * scene.pulse));
  }
}

/** Pulses of light that race along the grid, like the traffic of the city. */
function drawSignals(scene: Scene, distance: number): void {
  const lanes = FIELD_WIDTH / GRID_SPACING - 1;
  for (let signal = 0; signal < SIGNALS; signal++) {
    const x = (1 + (signal % lanes)) * GRID_SPACING;
    const travelled = noise(signal, 8) * ROAD_LENGTH + distance + scene.time * lerp(30, 110, noise(signal, 9));
    paintRoad(scene, x, HORIZON_Y + wrap(travelled, ROAD_LENGTH), 1, lerp(8, 22, noise(signal, 9)), SIGNAL_COLOR);
  }
}

function drawKerbLights(scene: Scene, distance: number, color: Color): void {
  for (let y = HORIZON_Y + wrap(distance, KERB_LIGHT_SPACING); y < GROUND_BOTTOM; y += KERB_LIGHT_SPACING) {
    paintRoad(scene, 2, y, 2, 28, color);
    paintRoad(scene, FIELD_WIDTH - 2, y, 2, 28, color);
  }
}

/** A level's number is painted on the road, because a banner would hide the blocks. */
function drawGate(scene: Scene, level: number, y: number): void {
  if (y > GROUND_BOTTOM) return;
  const width = (FIELD_WIDTH - GATE_GAP) / 2 - GATE_MARGIN;
  for (let stripe = -1; stripe <= 1; stripe++) {
    const color = stripe === 0 ? GATE_COLOR : mix(GATE_COLOR, LOOK.far, 0.5);
    paintRoad(scene, GATE_MARGIN + width / 2, y + 5 * stripe, width, 1.5, color);
    paintRoad(scene, FIELD_WIDTH - GATE_MARGIN - width / 2, y + 5 * stripe, width, 1.5, color);
  }
  drawNumber(scene.sprites, level, FIELD_WIDTH / 2, y, GATE_LETTERING);
}

/** Paint lies a hair above the grid. */
function paintRoad({ scenery }: Scene, x: number, y: number, width: number, length: number, color: Color): void {
  scenery
    .box(x, y, width, length, 0)
    .raise(FLOOR_Z + 0.1)
    .tint(color)
    .shine(1);
}
