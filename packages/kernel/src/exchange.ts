import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Stop } from './lifecycle.ts';
import type { Bus, Inbox } from './ports/bus.ts';
import { coreProblem, Problem, toProblem, type ProblemBody } from './problem.ts';

const TICK_MS = 1000;
/** Silence is counted in ticks, not by the clock, so that a stall of this process is not taken for the other's death. */
const SILENT_TICKS = 7;
/** Long enough for a queue to move from a dead consumer to a live one. */
const START_WITHIN_TICKS = 20;
const CANCELLATIONS = 'cancellations';

interface Request {
  id: string;
  replyTo: string;
  startBy: number;
  payload: unknown;
}

/** A request's replies are numbered from 0, which says only that it has started. */
type Reply = { id: string; number: number; progress?: unknown; end?: { result?: unknown; problem?: ProblemBody } };
type Heartbeat = { alive: string[] };

interface Pending {
  next: number;
  ticksLeft: number;
  onProgress?(progress: unknown): void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface Serving<Progress> {
  /** Aborts when the requester gives up. */
  signal: AbortSignal;
  report(progress: Progress): void;
}

/** Requests to another service, each run at most once, with ordered progress, heartbeats and cancellation. */
export interface Exchange {
  /** Opens this process's inbox ahead of its first request. */
  connect(): Promise<unknown>;
  /** Rejects with the server's problem, the signal's reason, or `core.outcome-unknown` if the server goes silent. */
  request<Result, Progress = never>(
    queue: string,
    payload: object,
    options?: { signal?: AbortSignal; onProgress?(progress: Progress): void },
  ): Promise<Result>;
  serve<Payload, Progress = never>(
    queue: string,
    concurrency: number,
    handler: (payload: Payload, serving: Serving<Progress>) => Promise<unknown>,
  ): Promise<Stop>;
  close: Stop;
}

export function createExchange(bus: Bus, logger: Logger): Exchange {
  const pending = new Map<string, Pending>();
  const undelivered = (err: unknown): void => logger.warn({ err }, 'A message could not be sent');
  const cancel = (id: string): void => void bus.broadcast(CANCELLATIONS, { id }).catch(undelivered);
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

  function connect(): Promise<Inbox> {
    watchdog ??= setInterval(() => {
      for (const [id, request] of pending) if (--request.ticksLeft <= 0) lose(id);
    }, TICK_MS).unref();
    return (connection ??= bus.openInbox(receive).catch((error: unknown) => {
      connection = undefined;
      throw error;
    }));
  }

  return {
    connect,

    async request<Result>(
      queue: string,
      payload: object,
      { signal, onProgress }: { signal?: AbortSignal } & Pick<Pending, 'onProgress'> = {},
    ) {
      const { address: replyTo } = await connect();
      signal?.throwIfAborted();
      const id = randomUUID();
      const onAbort = (): void => abandon(id, signal?.reason);
      signal?.addEventListener('abort', onAbort);
      try {
        return (await new Promise<unknown>((resolve, reject) => {
          pending.set(id, { next: 0, ticksLeft: START_WITHIN_TICKS + 3, onProgress, resolve, reject });
          const request: Request = { id, replyTo, startBy: Date.now() + START_WITHIN_TICKS * TICK_MS, payload };
          bus.send(queue, request).catch(reject);
        })) as Result;
      } finally {
        pending.delete(id);
        signal?.removeEventListener('abort', onAbort);
      }
    },

    async serve<Payload, Progress>(
      queue: string,
      concurrency: number,
      handler: (payload: Payload, serving: Serving<Progress>) => Promise<unknown>,
    ) {
      const running = new Map<string, { replyTo: string; controller: AbortController }>();

      async function handle({ id, replyTo, startBy, payload }: Request): Promise<void> {
        let number = 0;
        const reply = (content: Pick<Reply, 'progress' | 'end'>): Promise<void> =>
          bus.post(replyTo, { id, number: number++, ...content }).catch(undelivered);
        const controller = new AbortController();
        try {
          if (Date.now() > startBy)
            throw coreProblem('core.unavailable', 'The service is too busy.', { retryAfterSeconds: 5 });
          running.set(id, { replyTo, controller });
          void reply({});
          const result = await handler(payload as Payload, {
            signal: controller.signal,
            report: (progress) => void reply({ progress }),
          });
          running.delete(id);
          await reply({ end: { result } });
        } catch (err) {
          running.delete(id);
          const problem = toProblem(err);
          if (problem.status === 500 && !controller.signal.aborted) logger.error({ err, queue }, 'A request failed');
          await reply({ end: { problem: problem.toJSON() } });
        }
      }

      function beat(): void {
        const alive = new Map<string, string[]>();
        for (const [id, { replyTo }] of running) {
          if (!alive.get(replyTo)?.push(id)) alive.set(replyTo, [id]);
        }
        for (const [address, ids] of alive) bus.post(address, { alive: ids }).catch(undelivered);
      }

      const heartbeat = setInterval(beat, TICK_MS).unref();
      const [stopListening, stopConsuming] = await Promise.all([
        bus.listen<{ id: string }>(CANCELLATIONS, ({ id }) => running.get(id)?.controller.abort()),
        bus.consume(queue, { delivery: 'at-most-once', concurrency }, handle),
      ]);
      return async () => {
        await stopConsuming();
        clearInterval(heartbeat);
        await stopListening();
      };
    },

    async close() {
      clearInterval(watchdog);
      await (await connection)?.close();
    },
  };
}
