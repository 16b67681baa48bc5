/** Seconds as 1:05, or as 1:00:05 past an hour. */
export function clock(seconds: number): string {
  return new Date(1000 * seconds)
    .toJSON()
    .slice(11, 19)
    .replace(/^[0:]{1,4}/, '');
}
