import type { Card } from '../../core/game';
import { ICON_ART, ROAD_COLOR } from './art';
import { CONTROLS } from './controls';

export const CARD: Card = {
  id: 'avabranch',
  title: 'Avabranch',
  goal: 'Steer your lines past the blocks: together for safety, or apart for four times the points.',
  levelName: 'Level',
  icon: ICON_ART,
  accent: ROAD_COLOR,
  controls: CONTROLS,
};
