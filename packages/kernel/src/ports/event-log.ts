import type { DomainEvent, Envelope, Position, Recorded } from '../events.ts';

/** The revision of a stream that has no events. The first event has revision 0. */
export const NO_STREAM = -1;
/** The most that one append may hold, counting each event's JSON and metadata. */
export const MAX_APPEND_BYTES = 1024 * 1024;

export interface ReadOptions {
  /** The first revision to return. By default the stream's start, or its end when reading backwards. */
  from?: number;
  limit?: number;
  backwards?: boolean;
}

export interface SubscribeOptions {
  /** Exclusive. */
  after: Position;
  /** Stream categories. By default all. */
  categories?: readonly string[];
  signal: AbortSignal;
}

export interface LogBatch<E extends DomainEvent = DomainEvent> {
  /** In log order. Empty when the batch only moves the position over ignored events. */
  events: Recorded<E>[];
  /** Every wanted event up to here has been delivered. */
  position: Position;
}

/** The only source of truth. A store that cannot be reached rejects with `core.unavailable`. */
export interface EventLog {
  /**
   * Writes all the events or none, and resolves with the last one's revision once they would survive power loss.
   * Rejects with `core.stream-conflict`, `core.stream-erased` or `core.too-large`. The adapter settles a lost answer
   * without writing twice, and rejects with `core.outcome-unknown` only when it cannot find out.
   */
  append(stream: string, expected: number | 'any', events: readonly Envelope[]): Promise<number>;
  /** Sees every acknowledged append. A missing stream is empty; an erased one rejects with `core.stream-erased`. */
  read<E extends DomainEvent = DomainEvent>(stream: string, options?: ReadOptions): Promise<Recorded<E>[]>;
  /** A position at or past every acknowledged event of these categories, which a subscription to them will reach. */
  head(categories?: readonly string[]): Promise<Position>;
  /**
   * History, then live events, with no gap or repeat, in bounded batches read no faster than they are taken.
   * It resumes by itself after a drop and ends when the signal aborts. An erased stream ends with `StreamErased`,
   * and its earlier events may still appear until a scavenge.
   */
  subscribe<E extends DomainEvent = DomainEvent>(options: SubscribeOptions): AsyncIterable<LogBatch<E>>;
  /** Ends a stream for good, whether or not it exists. Erasing twice is harmless. */
  erase(stream: string): Promise<void>;
  /** Removes the bytes of erased streams from the store's files, or starts doing so. */
  scavenge(): Promise<void>;
  close(): Promise<void>;
}
