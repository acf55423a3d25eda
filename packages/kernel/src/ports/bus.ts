import type { Stop } from '../lifecycle.ts';

export interface ConsumeOptions {
  /** Handlers at once in this process. The queue is not read while they are all busy. */
  concurrency: number;
}

export interface Inbox {
  address: string;
  close: Stop;
}

export interface ParkedMessage {
  id: string;
  queue: string;
  parkedAt: number;
  /** The problem's code, never the message's content. */
  reason: string;
}

/**
 * Carries JSON between services, with its trace context. Nothing on it is the only copy of anything.
 * A message may be passed by reference, so neither side changes one. Names hold lower-case letters and `-`.
 */
export interface Bus {
  /**
   * Hands the message to one consumer of the queue, now or when one joins, in no promised order. Told that the caller
   * has several requests `open`, a bus may wait some milliseconds for their messages. So may `post`.
   */
  send(queue: string, message: object, open?: number): Promise<void>;
  /**
   * Resolves once messages can arrive. A message is acknowledged before its handler starts, so a crash loses it and
   * never repeats it. One whose handler rejects is parked.
   * Stopping takes no more messages and waits for the handlers that have started.
   */
  consume<M>(queue: string, options: ConsumeOptions, handler: (message: M) => Promise<void>): Promise<Stop>;
  /** Messages that no consumer has taken yet. */
  depth(queue: string): Promise<number>;

  /** Opens an address that only this process reads. Resolves once messages can arrive. */
  openInbox<M>(handler: (message: M) => void): Promise<Inbox>;
  /** One process's posts to one address arrive in the order of the calls. A closed address drops them. */
  post(address: string, message: object, open?: number): Promise<void>;

  /** Reaches every process that is listening now. */
  broadcast(topic: string, message: object): Promise<void>;
  listen<M>(topic: string, handler: (message: M) => void): Promise<Stop>;

  /**
   * Runs the task in one of the processes of `service` that ask, and moves it when that one stops or goes silent.
   * The signal aborts when the lease is lost. Holders can overlap briefly, so the task fences its own writes.
   * A task that rejects is started again after a pause.
   */
  lead(service: string, name: string, task: (signal: AbortSignal) => Promise<void>): Promise<Stop>;

  parked(): Promise<ParkedMessage[]>;
  /** Sends a parked message to its queue again. False if none has this id. */
  redrive(id: string): Promise<boolean>;

  /** Writes to a Kafka topic that outside systems read, in order per key. Absent in the embedded mode. */
  publish?(
    topic: string,
    records: readonly { key: string; value: string; headers?: Record<string, string> }[],
  ): Promise<void>;
  close(): Promise<void>;
}
