/** A member of a pool: a fixed-size array whose slots are reused, so that a tick allocates nothing. */
export interface Pooled {
  alive: boolean;
}

export function createPool<Item extends Pooled>(size: number, create: (slot: number) => Item): Item[] {
  return Array.from({ length: size }, (_, slot) => create(slot));
}

/** Brings the first free slot to life for the caller to fill, or returns undefined if the pool is full. */
export function spawn<Item extends Pooled>(pool: readonly Item[]): Item | undefined {
  for (const item of pool) {
    if (item.alive) continue;
    item.alive = true;
    return item;
  }
  return undefined;
}

export function countAlive(pool: readonly Pooled[]): number {
  let count = 0;
  for (const item of pool) if (item.alive) count++;
  return count;
}

export function clearPool(pool: readonly Pooled[]): void {
  for (const item of pool) item.alive = false;
}
