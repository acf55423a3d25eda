import { pause } from '@bpms/kernel';
import type { LogReader } from './log-reader.ts';

const POLL_MS = 100;

type Categories = readonly string[] | undefined;

/** Where the log ends, for all categories or for some. */
export interface Heads {
  of(categories: Categories): number;
  /** Resolves when one of the categories may have grown, the signal aborts or the log closes. */
  change(categories: Categories, signal: AbortSignal): Promise<void>;
  advance(category: string, position: number): void;
  wakeAll(): void;
}

const highest = (categories: Categories, head: (category?: string) => number): number =>
  categories ? categories.reduce((max, category) => Math.max(max, head(category)), 0) : head();

/** For the only writer, which learns of every append and so asks the file once per category. */
export function trackedHeads(reader: LogReader): Heads {
  const heads = new Map<string | undefined, number>();
  const sleepers = new Map<string | undefined, Set<() => void>>();

  function head(category?: string): number {
    let position = heads.get(category);
    if (position === undefined) heads.set(category, (position = reader.lastPosition(category)));
    return position;
  }

  function raise(category: string | undefined, position: number): void {
    if (position > (heads.get(category) ?? Infinity)) heads.set(category, position);
    sleepers.get(category)?.forEach((wake) => wake());
  }

  return {
    of: (categories) => highest(categories, head),
    change: (categories, signal) =>
      new Promise((resolve) => {
        const keys = categories ?? [undefined];
        const wake = (): void => {
          for (const key of keys) sleepers.get(key)?.delete(wake);
          signal.removeEventListener('abort', wake);
          resolve();
        };
        for (const key of keys) sleepers.set(key, (sleepers.get(key) ?? new Set()).add(wake));
        signal.addEventListener('abort', wake);
      }),
    advance(category, position) {
      raise(category, position);
      raise(undefined, position);
    },
    wakeAll: () => sleepers.forEach((group) => group.forEach((wake) => wake())),
  };
}

/** For a reader beside another process's writer. */
export function polledHeads(reader: LogReader): Heads {
  return {
    of: (categories) => highest(categories, reader.lastPosition),
    change: (_, signal) => pause(POLL_MS, signal),
    advance: () => undefined,
    wakeAll: () => undefined,
  };
}
