import type { Card } from '../../core/game';
import { SHIP_ART } from './art';
import { CONTROLS } from './controls';

export const CARD: Card = {
  id: 'galaxian',
  title: 'Galaxian',
  goal: 'Cut down the war kites. A diving kite has no armour and pays double.',
  levelName: 'Wave',
  icon: SHIP_ART,
  accent: 0x4cc4ff,
  controls: CONTROLS,
};
