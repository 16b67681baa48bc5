import { FIRE_BUTTON, MOVE_LEFT, MOVE_RIGHT } from '../../core/controls';
import type { Card } from '../../core/game';
import { ICON_ART, NEON_PINK } from './art';

export const CARD: Card = {
  id: 'breakout',
  title: 'Breakout',
  goal: 'Keep the ball in play and break every brick.',
  levelName: 'Level',
  icon: ICON_ART,
  accent: NEON_PINK,
  controls: [MOVE_LEFT, MOVE_RIGHT, { ...FIRE_BUTTON, label: 'Serve or fire' }],
};
