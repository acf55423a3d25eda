import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import {
  CANCELLATIONS,
  serveRequests,
  TICK_MS,
  type Handler,
  type Heartbeat,
  type Reply,
  type Request,
} from './exchange-server.ts';
import type { Stop } from './lifecycle.ts';
import type { Bus, Inbox } from './ports/bus.ts';
import { coreProblem, Problem } from './problem.ts';

/** Silence is counted in ticks, not by the clock, so that a stall of this process is not taken for the other's death. */
const SILENT_TICKS = 7;
/** Long enough for a queue to move from a dead consumer to a live one. */
const START_WITHIN_TICKS = 20;
const FIND_WITHIN_TICKS = 4;
/** A queue is backed up once a request in it has used half of its time to start. */
const LATE_TICKS_LEFT = START_WITHIN_TICKS / 2 + 3;

interface Pending {
  queue: string;
  next: number;
  ticksLeft: number;
  toOwner?: boolean;
  onProgress?(progress: unknown): void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface RequestOptions<Progress> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Asks every process that called `serveOwned`, and rejects with `core.not-found` if none takes it. */
  toOwner?: boolean;
}

/** Requests to another service, each run at most once, with ordered progress, heartbeats and cancellation. */
export interface Exchange {
  /** Opens this process's inbox ahead of its first request. */
  connect(): Promise<unknown>;
  /** Throws `core.unavailable` while the queue is backed up. `request` does so too. */
  requireRoom(queue: string): void;
  /** Rejects with the server's problem, the signal's reason, or `core.outcome-unknown` if the server goes silent. */
  request<Result, Progress = never>(
    queue: string,
    payload: object,
    options?: RequestOptions<Progress>,
  ): Promise<Result>;
  serve<Payload, Progress = never>(
    queue: string,
    concurrency: number,
    handler: Handler<Payload, Progress>,
  ): Promise<Stop>;
  /** Serves the requests about something that lives in this process's memory, as `owns` tells. */
  serveOwned<Payload, Progress = never>(
    topic: string,
    owns: (payload: Payload) => boolean,
    handler: Handler<Payload, Progress>,
  ): Promise<Stop>;
  close: Stop;
}

export function createExchange(bus: Bus, logger: Logger): Exchange {
  const pending = new Map<string, Pending>();
  const undelivered = (err: unknown): void => logger.warn({ err }, 'A message could not be sent');
  const cancel = (id: string): void => void bus.broadcast(CANCELLATIONS, { id }).catch(undelivered);
  let backedUp = new Set<string>();
  let connection: Promise<Inbox> | undefined;
  let watchdog: NodeJS.Timeout | undefined;

  function abandon(id: string, reason: unknown): void {
    pending.get(id)?.reject(reason);
    cancel(id);
  }
  const lose = (id: string): void =>
    abandon(id, coreProblem('core.outcome-unknown', 'The service that had this request stopped answering.'));

  function receive(message: Reply | Heartbeat): void {
    if ('alive' in message) {
      for (const id of message.alive) {
        const request = pending.get(id);
        if (request) request.ticksLeft = SILENT_TICKS;
        else cancel(id);
      }
      return;
    }
    const { id, number, progress, end } = message;
    const request = pending.get(id);
    if (!request) return number === 0 ? cancel(id) : undefined;
    if (number < request.next) return;
    if (number > request.next++) return lose(id);
    request.ticksLeft = SILENT_TICKS;
    if (end?.problem) request.reject(new Problem(end.problem));
    else if (end) request.resolve(end.result);
    else if (number > 0) request.onProgress?.(progress);
  }

  /** A request can also be late because it was lost with its consumer, which the queue's depth tells apart. */
  async function findBackedUp(): Promise<void> {
    const late = new Set<string>();
    for (const { queue, next, ticksLeft, toOwner } of pending.values()) {
      if (next === 0 && !toOwner && ticksLeft <= LATE_TICKS_LEFT) late.add(queue);
    }
    for (const queue of late) if ((await bus.depth(queue)) === 0) late.delete(queue);
    backedUp = late;
  }

  function requireRoom(queue: string): void {
    if (backedUp.has(queue))
      throw coreProblem('core.unavailable', 'The service is too busy.', { retryAfterSeconds: 5 });
  }

  function connect(): Promise<Inbox> {
    watchdog ??= setInterval(() => {
      for (const [id, request] of pending) {
        if (--request.ticksLeft > 0) continue;
        if (request.toOwner && request.next === 0) abandon(id, coreProblem('core.not-found', 'No process has this.'));
        else lose(id);
      }
      findBackedUp().catch(() => backedUp.clear());
    }, TICK_MS).unref();
    return (connection ??= bus.openInbox(receive).catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));
  }

  return {
    connect,
    requireRoom,

    async request<Result>(
      queue: string,
      payload: object,
      { signal, onProgress, toOwner }: RequestOptions<unknown> = {},
    ) {
      requireRoom(queue);
      const { address: replyTo } = await connect();
      signal?.throwIfAborted();
      const id = randomUUID();
      const onAbort = (): void => abandon(id, signal?.reason);
      signal?.addEventListener('abort', onAbort);
      try {
        return (await new Promise<unknown>((resolve, reject) => {
          pending.set(id, {
            queue,
            next: 0,
            ticksLeft: toOwner ? FIND_WITHIN_TICKS : START_WITHIN_TICKS + 3,
            toOwner,
            onProgress,
            resolve,
            reject,
          });
          const request: Request = { id, replyTo, startBy: Date.now() + START_WITHIN_TICKS * TICK_MS, payload };
          (toOwner ? bus.broadcast(queue, request) : bus.send(queue, request, pending.size)).catch(reject);
        })) as Result;
      } finally {
        pending.delete(id);
        signal?.removeEventListener('abort', onAbort);
      }
    },

    serve: (queue, concurrency, handler) =>
      serveRequests(bus, logger, queue, handler, (handle) => bus.consume(queue, { concurrency }, handle)),

    serveOwned: <Payload, Progress>(
      topic: string,
      owns: (payload: Payload) => boolean,
      handler: Handler<Payload, Progress>,
    ) =>
      serveRequests(bus, logger, topic, handler, (handle) =>
        bus.listen<Request>(topic, (request) => {
          if (owns(request.payload as Payload)) void handle(request);
        }),
      ),

    async close() {
      clearInterval(watchdog);
      await (await connection)?.close();
    },
  };
}
