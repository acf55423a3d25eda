import type { DomainEvent, EventMeta, Feature, Origin, Projection, ServiceName } from '@bpms/kernel';

/** One turn of a worker at one stream, under a lease. */
export interface Job<S, E extends DomainEvent> {
  stream: string;
  tenant: string;
  /** As last read. */
  readonly state: S;
  /** 1, plus the turns in a row before this one that appended nothing: they crashed, threw or did nothing. */
  attempt: number;
  /** The turn before this one crashed or threw, so an effect of it may be unrecorded. */
  interrupted: boolean;
  /** Stop now: the work is cancelled, the lease is lost, or the time to drain is over. */
  signal: AbortSignal;
  /** The process is stopping. Return at the next safe point, and another worker goes on. */
  draining: AbortSignal;
  /** Like `Work.execute`, but rejects with `work.lease-lost` once another worker has taken over. */
  execute(origin: Origin, decide: (state: S) => readonly E[]): Promise<S>;
  /**
   * Reads the stream again, makes sure that half a lease is left, and rejects with `work.lease-lost` as `execute` does.
   * Call it before an outside effect.
   */
  refresh(): Promise<S>;
}

/** A kind of durable work. Each item is a stream, and the stream's state alone says whether it needs a worker. */
export interface WorkDefinition<S, E extends DomainEvent> {
  /** The category of its streams, in lower-case letters. Append to them only through `execute`. */
  category: string;
  /** The service whose processes run it. */
  service: Exclude<ServiceName, 'audit-projector'>;
  /** Items at once in one process. */
  concurrency: number;
  /** Items at once for one tenant, over all processes. */
  perTenant: number | ((tenant: string) => Promise<number>);
  /** The state is plain data that `structuredClone` can copy. */
  initial(): S;
  /** Never refuses. It may change the state in place and return it. */
  evolve(state: S, event: E, meta: EventMeta): S;
  /**
   * When the item next needs a worker, in Unix milliseconds: 0 for at once, a later time for a retry or a timer,
   * undefined when it has ended or waits for an outside event. An append that changes the answer wakes or reopens it.
   */
  dueAt(state: S): number | undefined;
  /** True aborts the signal of the job that is running, on whichever replica it is. */
  cancelled?(state: S): boolean;
  /**
   * Does what the state asks for, and appends what happened. If the item is still due afterwards, it goes to the back
   * of the queue. A turn that throws is repeated after a growing pause, for ever: give up by `job.attempt`.
   */
  run(job: Job<S, E>): Promise<void>;
}

export interface Work<S, E extends DomainEvent> {
  /** The state after every acknowledged append. Treat it as read-only. */
  load(stream: string): Promise<S>;
  /** As an aggregate's `execute`. Once it resolves, work that became due will be done whatever crashes. */
  execute(stream: string, origin: Origin, decide: (state: S) => readonly E[]): Promise<S>;
  /** How many of the tenant's items are due and wait for a worker. */
  backlog(tenant: string): Promise<number>;
  /** List it in the feature's `projections`. */
  projection: Projection;
  /** Give it as the feature's `start`. */
  start: NonNullable<Feature['start']>;
}
