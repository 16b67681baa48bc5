/** A game's piece of music, as data for the audio renderer to play. */
export interface Music {
  readonly title: string;
}
