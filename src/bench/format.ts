/** A time with about three figures that matter. */
export function formatMs(ms: number): string {
  return ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0);
}

export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en-GB');
}

export function formatSpread(share: number): string {
  return `±${Math.round(share * 100)}%`;
}
