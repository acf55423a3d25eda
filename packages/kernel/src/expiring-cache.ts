import { LRUCache } from 'lru-cache';

const SWEEP_MS = 15_000;

export interface ExpiringCacheOptions {
  /** Entries, or the sum of the sizes that they are set with. Nothing is allocated ahead. */
  max: number;
  /** Milliseconds, unless an entry is set with its own. */
  ttl: number;
  /** Each use starts an entry's time again, so only idle ones go. */
  updateAgeOnGet?: boolean;
  /** Setting an entry again does not start its time again. */
  noUpdateTTL?: boolean;
}

/** An LRU cache that lets go of what has expired, with one timer while it holds anything and none for each entry. */
export function expiringCache<V extends NonNullable<unknown>>({
  max,
  ...expiry
}: ExpiringCacheOptions): LRUCache<string, V> {
  let timer: NodeJS.Timeout | undefined;
  const cache = new LRUCache<string, V>({
    ...expiry,
    maxSize: max,
    sizeCalculation: () => 1,
    ttlResolution: 0,
    onInsert: () => void (timer ??= setInterval(sweep, SWEEP_MS).unref()),
  });

  function sweep(): void {
    cache.purgeStale();
    if (cache.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  }
  return cache;
}
