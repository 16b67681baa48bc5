import { FIRE_BUTTON, MOVE_LEFT, MOVE_RIGHT } from '../../core/controls';
import type { Card } from '../../core/game';
import { CANNON_ART } from './art';

export const CARD: Card = {
  id: 'invaders',
  title: 'Invaders',
  goal: 'Shoot down all fifty before they land.',
  levelName: 'Wave',
  icon: CANNON_ART,
  accent: 0x45ffc8,
  controls: [MOVE_LEFT, MOVE_RIGHT, FIRE_BUTTON],
};
