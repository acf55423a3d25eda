import type { Logger } from 'pino';
import type { Stop } from './lifecycle.ts';
import type { Bus } from './ports/bus.ts';
import { coreProblem, toProblem, type ProblemBody } from './problem.ts';

export const TICK_MS = 1000;
export const CANCELLATIONS = 'cancellations';

export interface Request {
  id: string;
  replyTo: string;
  startBy: number;
  payload: unknown;
}

/** A request's replies are numbered from 0, which says only that it has started. */
export type Reply = {
  id: string;
  number: number;
  progress?: unknown;
  end?: { result?: unknown; problem?: ProblemBody };
};
export type Heartbeat = { alive: string[] };

export interface Serving<Progress> {
  /** Aborts when the requester gives up. */
  signal: AbortSignal;
  report(progress: Progress): void;
}

export type Handler<Payload, Progress> = (payload: Payload, serving: Serving<Progress>) => Promise<unknown>;

/** The serving side of the exchange. `take` starts the flow of requests. */
export async function serveRequests<Payload, Progress>(
  bus: Bus,
  logger: Logger,
  queue: string,
  handler: Handler<Payload, Progress>,
  take: (handle: (request: Request) => Promise<void>) => Promise<Stop>,
): Promise<Stop> {
  const undelivered = (err: unknown): void => logger.warn({ err }, 'A reply could not be sent');
  const running = new Map<string, { replyTo: string; controller: AbortController }>();

  async function handle({ id, replyTo, startBy, payload }: Request): Promise<void> {
    let number = 0;
    const reply = (content: Pick<Reply, 'progress' | 'end'>): Promise<void> =>
      bus.post(replyTo, { id, number: number++, ...content }, running.size).catch(undelivered);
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
    take(handle),
  ]);
  return async () => {
    await stopConsuming();
    clearInterval(heartbeat);
    await stopListening();
  };
}
