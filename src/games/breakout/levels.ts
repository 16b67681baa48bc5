export interface Level {
  readonly name: string;
  /** From the ceiling down. `buildWall` says how they are read, and `BRICK_LETTERS` what the letters are. */
  readonly rows: readonly string[];
}

export const LEVELS: readonly Level[] = [
  {
    // The classic wall. Dig a tunnel and let the ceiling do the work.
    name: 'Spectrum',
    rows: [
      '....................',
      '....................',
      '....................',
      'R=R=R=R=R=R=R=R=R=R=',
      'Y=Y=Y=Y=Y=Y=Y=Y=Y=Y=',
      'C=C=C=C=C=C=C=C=C=C=',
      'G=G=G=G=G=G=G=G=G=G=',
      'B=B=B=B=B=B=B=B=B=B=',
      'M=M=M=M=M=M=M=M=M=M=',
    ],
  },
  {
    // Open flanks lead up to the ceiling, and a charge is buried in the middle.
    name: 'Ziggurat',
    rows: [
      '....................',
      '....................',
      '.........Y=.........',
      '........Y=Y=........',
      '.......R=R=R=.......',
      '......R=R=R=R=......',
      '.....M=M=*=M=M=.....',
      '....M=M=M=M=M=M=....',
      '...B=*=B=B=B=*=B=...',
      '..B=B=B=B=B=B=B=B=..',
      '.C=C=C=C=C=C=C=C=C=.',
      '.GG=G=G=G=G=G=G=G=G.',
    ],
  },
  {
    // One hit on the zigzag sets off all of it.
    name: 'Short Fuse',
    rows: [
      '....................',
      '....................',
      'R=R=R=R=R=R=R=R=R=R=',
      'Y=Y=Y=Y=Y=Y=Y=Y=Y=Y=',
      'G=G=G=G=G=G=G=G=G=G=',
      '*=G=G=G=*=*=G=G=G=*=',
      'C=*=C=*=C=C=*=C=*=C=',
      'C=C=*=C=C=C=C=*=C=C=',
      'B=B=B=B=B=B=B=B=B=B=',
      'M=..M=..M=M=..M=..M=',
    ],
  },
  {
    // Silver tips guard the bars. The way in is up the slots between them.
    name: 'Portcullis',
    rows: [
      '....................',
      '....................',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'R=*Y=BG=*C=*G=BY=*R=',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'R=.Y=.G=.C=.G=.Y=.R=',
      'S=.S=.S=.S=.S=.S=.S=',
    ],
  },
  {
    // A sun over water, with thin gaps in which a flat ball rattles.
    name: 'Sundown',
    rows: [
      '....................',
      '.......Y=Y=Y=.......',
      '.....Y=Y=Y=Y=Y=.....',
      '....Y=Y=Y=Y=Y=Y=....',
      '...R=R=R=*=R=R=R=...',
      '...R=R=R=R=R=R=R=...',
      '....................',
      '.M=M=M=M=M=M=M=M=M=.',
      '....................',
      'B=B=S=B=B=B=B=S=B=B=',
      '....................',
      '...C=..C=C=C=..C=...',
    ],
  },
  {
    // Gold pegs scatter the ball on its way up and on its way down.
    name: 'Pinball',
    rows: [
      '....................',
      'M=M=M=M=M=M=M=M=M=M=',
      'BB=B=*=B=B=B=*=B=B=B',
      'C=C=C=C=C=C=C=C=C=C=',
      'GG=G=G=G=G=G=G=G=G=G',
      '....................',
      '....................',
      '..#....#....#....#..',
      '....................',
      'R...R....RR....R...R',
      '....................',
      '.....#........#.....',
    ],
  },
  {
    // The sand is soft, and a charge in the silver neck opens both halves.
    name: 'Hourglass',
    rows: [
      '....................',
      '..#=Y=Y=Y=Y=Y=Y=#=..',
      '...Y=Y=Y=Y=Y=Y=Y=...',
      'C...R=R=R=R=R=R=...C',
      'C=...R=R=*=R=R=...C=',
      'C=C...M=M=M=M=...CC=',
      'C=*=...S=*=S=...*=C=',
      'C=C...M=M=M=M=...CC=',
      'C=...B=B=*=B=B=...C=',
      'C...B=B=B=B=B=B=...C',
      '...G=G=G=G=G=G=G=...',
    ],
  },
  {
    // A gold floor with three hatches. A ball that gets in stays in.
    name: 'Attic',
    rows: [
      '....................',
      '....R=R=R=R=R=R=....',
      '...Y=Y=*=Y=*=Y=Y=...',
      '..G=G=G=G=G=G=G=G=..',
      '...C=C=C=C=C=C=C=...',
      '....................',
      '....#=#=....#=#=....',
      'B=B=B=B=B=B=B=B=B=B=',
      'MM=M=M=M=M=M=M=M=M=M',
    ],
  },
  {
    // Small bricks with room between them, so the ball weaves and comes back from anywhere.
    name: 'Lattice',
    rows: [
      '....................',
      '....................',
      'M...M...M*=M...M...M',
      '.B.B.B.B....B.B.B.B.',
      '..S...S..S=..S...S..',
      '.C.C.C.C....C.C.C.C.',
      '*...*...GG=G...*...*',
      '.G.G.G.G....G.G.G.G.',
      '..S...S..S=..S...S..',
      '.Y.Y.Y.Y....Y.Y.Y.Y.',
      'R...R...RR=R...R...R',
    ],
  },
  {
    // Two gold cups that open only upward. Climb the middle or a wall and drop in.
    name: 'Twin Vaults',
    rows: [
      '....................',
      '....G=........G=....',
      '...Y=Y=......Y=Y=...',
      '..Y=Y=Y=....Y=Y=Y=..',
      '..R=**R=....R=**R=..',
      '..#M=M=#....#M=M=#..',
      '..#=#=#=....#=#=#=..',
      'C=C=C=C=S=S=C=C=C=C=',
      'BB=B=B=B=*=B=B=B=B=B',
      'G=..G=..G=G=..G=..G=',
    ],
  },
  {
    // Gold shelves from alternate sides make the ball climb in a zigzag.
    name: 'Switchback',
    rows: [
      '....................',
      '..R=R=R=*=R=R=R=R=..',
      '..Y=Y=Y=Y=Y=*=Y=Y=..',
      '....................',
      '#=#=#=G=....G=G=G=S=',
      'C=C=C=C=....C=*=C=C=',
      '....................',
      '....................',
      'S=B=*=B=....B=#=#=#=',
      'M=M=M=M=....M=M=M=M=',
    ],
  },
  {
    // A silver shell round a core of charges. Crack it anywhere and stand back.
    name: 'Reactor',
    rows: [
      '....................',
      'M=....B=B=B=B=....M=',
      'M=...B=S=S=S=B=...M=',
      'R=..B=S=*=*=S=B=..R=',
      'R=.#C=S*=*=*=SC=#.R=',
      'Y=..C=S=*=*=S=C=..Y=',
      '*=.#C=S*=*=*=SC=#.*=',
      'Y=..G=S=*=*=S=G=..Y=',
      'R=...G=S=S=S=G=...R=',
      'M=....G=G=G=G=....M=',
      '....................',
      'S=S=....#..#....S=S=',
      'C=C=C=........C=C=C=',
    ],
  },
];
