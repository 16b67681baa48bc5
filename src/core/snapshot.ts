import type { GameState } from './game';
import { scramble } from './random';

/** A state is plain data, so a copy is a complete snapshot. */
export function copyState<State extends GameState>(state: State): State {
  return JSON.parse(JSON.stringify(state));
}

const float = new Float64Array(1);
const floatBits = new Int32Array(float.buffer);

/** Eight hex digits that change when any bit of the state does. */
export function hashState(state: GameState): string {
  return (fold(1, state) >>> 0).toString(16).padStart(8, '0');
}

// Walking the values is far quicker than printing them when a state holds a million numbers.
function fold(hash: number, value: unknown): number {
  if (typeof value === 'string')
    return fold(
      hash,
      [...value].map((letter) => letter.charCodeAt(0)),
    );
  if (typeof value === 'object' && value !== null) {
    const members: unknown[] = Array.isArray(value) ? value : Object.values(value);
    let folded = scramble(hash + members.length);
    for (const member of members) folded = fold(folded, member);
    return folded;
  }
  // Adding zero turns -0 into 0, as a copy does.
  float[0] = Number(value) + 0;
  return scramble(scramble(hash ^ floatBits[0]) + floatBits[1] + 1);
}
