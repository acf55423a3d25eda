import type { EventLog } from './ports/event-log.ts';

interface StreamCache {
  delete(stream: string): unknown;
}

const cachesOf = new WeakMap<EventLog, StreamCache[]>();

/** Registers a long-lived cache that is keyed by stream name, so that erasure reaches it on every replica. */
export function erasable<C extends StreamCache>(log: EventLog, cache: C): C {
  cachesOf.set(log, [...(cachesOf.get(log) ?? []), cache]);
  return cache;
}

/** Drops what this process remembers of the streams. */
export function forgetStreams(log: EventLog, streams: readonly string[]): void {
  for (const cache of cachesOf.get(log) ?? []) for (const stream of streams) cache.delete(stream);
}
