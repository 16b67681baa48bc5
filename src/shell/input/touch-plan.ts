import type { Game } from '../../core/game';
import type { Control } from '../../core/input';

/**
 * How a game is steered by a finger or a mouse: by dragging along the field, with a thumb stick, by holding a whole
 * side of the screen, or with several buttons on each side.
 */
export type Steering = 'drag' | 'stick' | 'sides' | 'buttons';

/** The controls that stand at one place of the touch layout. */
export function controlsAt({ controls }: Game, place: Control['touch']): Control[] {
  return controls.filter(({ touch }) => touch === place);
}

export function steeringOf(game: Game): Steering {
  if (game.usesPointer) return 'drag';
  if (controlsAt(game, 'stick-left').length > 0) return 'stick';
  return controlsAt(game, 'left').length > 1 ? 'buttons' : 'sides';
}

export const steers = ({ opposite }: Control): boolean => opposite !== undefined;

/** What a tap or a click does. */
export function tapControls({ controls }: Game): Control[] {
  return controls.filter((control) => !steers(control));
}
