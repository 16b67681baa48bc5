// Kinds are small numbers because they also pick the art and travel as a notification's variant.

/** The letter of each kind of brick in a level's rows: six colours, silver, gold and the blast brick. */
export const BRICK_LETTERS = 'RYCGBMS#*';
export const SILVER = BRICK_LETTERS.indexOf('S');
export const GOLD = BRICK_LETTERS.indexOf('#');
export const BLAST = BRICK_LETTERS.indexOf('*');

/** The kinds of capsule. The first three are also the paddle's modes. */
export const WIDE = 0;
export const CATCH = 1;
export const LASER = 2;
export const SLOW = 3;
export const TRIPLE = 4;
export const LIFE = 5;

/** The paddle's mode when it has none of those. */
export const PLAIN = -1;
