import { randomUUID } from 'node:crypto';
import {
  background,
  continueTrace,
  defineProblems,
  isProblem,
  parseStreamName,
  pause,
  startAll,
  systemOrigin,
  type DomainEvent,
  type Origin,
  type Platform,
  type Stop,
} from '@bpms/kernel';
import type { Job, WorkDefinition } from './definition.ts';
import type { Ticket } from './dispatcher.ts';
import { schedule, type Tracked, type Tracking, type WorkEvent } from './tracking.ts';

const RENEWALS_PER_LEASE = 3;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 60_000;

const problem = defineProblems({ 'work.lease-lost': 409, 'work.cancelled': 409, 'work.stopping': 503 });
const leaseLost = (): Error => problem('work.lease-lost', 'Another worker has taken over.');
const isGone = (error: unknown): boolean =>
  isProblem(error, 'work.lease-lost') || isProblem(error, 'core.stream-erased');

export interface WorkerOptions {
  queue: string;
  leaseMs: number;
  drainMs: number;
}

export function startWorker<S, E extends DomainEvent>(
  { bus, logger }: Platform,
  definition: WorkDefinition<S, E>,
  tracking: Tracking<S, E>,
  { queue, leaseMs, drainMs }: WorkerOptions,
): Promise<Stop> {
  const stopping = problem('work.stopping', 'The worker is stopping.');
  let isDraining = false;
  const turns = new Set<{ job: Job<S, E>; controller: AbortController; draining: AbortController }>();
  const lease = (token: string): WorkEvent => ({ type: 'WorkLeased', token, until: Date.now() + leaseMs });

  async function claim({ stream, revision }: Ticket): Promise<void> {
    if (isDraining) return handBack(stream, revision);
    const token = randomUUID();
    const claimed = await tracking.execute(stream, systemOrigin(parseStreamName(stream).tenant), (state) => {
      if (state.revision !== revision) return [];
      const dueAt = definition.dueAt(state.item);
      // The schedule counts as reached, so a clock that is behind the dispatcher's does not refuse the ticket.
      const due = dueAt !== undefined && dueAt <= Math.max(Date.now(), state.readyAt ?? 0);
      return [due ? lease(token) : schedule(dueAt)];
    });
    if (claimed.lease === token) await continueTrace(claimed.traceparent, () => takeTurn(stream, token, claimed));
  }

  /** A new work event makes the dispatcher issue another ticket at once. */
  async function handBack(stream: string, revision: number): Promise<void> {
    await tracking.execute(stream, systemOrigin(parseStreamName(stream).tenant), (state) =>
      state.revision === revision && !state.lease ? [{ type: 'WorkScheduled', readyAt: state.readyAt }] : [],
    );
  }

  async function takeTurn(stream: string, token: string, claimed: Tracked<S>): Promise<void> {
    const { tenant } = parseStreamName(stream);
    const system = systemOrigin(tenant);
    const controller = new AbortController();
    // Its own, since a signal keeps a trace of each `AbortSignal.any` that it was part of.
    const draining = new AbortController();
    if (isDraining) draining.abort(stopping);
    let latest = claimed;

    function observe(state: Tracked<S>): Tracked<S> {
      latest = state;
      if (state.lease !== token) throw leaseLost();
      if (definition.cancelled?.(state.item)) controller.abort(problem('work.cancelled', 'The work was cancelled.'));
      return state;
    }
    async function fenced(origin: Origin, decide: (state: Tracked<S>) => readonly (E | WorkEvent)[]): Promise<S> {
      try {
        return observe(await tracking.execute(stream, origin, (state) => decide(observe(state)))).item;
      } catch (error) {
        if (isGone(error)) controller.abort(error);
        throw error;
      }
    }
    const job: Job<S, E> = {
      stream,
      tenant,
      get state() {
        return latest.item;
      },
      attempt: claimed.idleTurns,
      interrupted: claimed.interrupted,
      signal: controller.signal,
      draining: draining.signal,
      execute: (origin, decide) => fenced(origin, ({ item }) => decide(item)),
      refresh: () =>
        fenced(system, ({ leasedUntil = 0 }) => (leasedUntil - Date.now() < leaseMs / 2 ? [lease(token)] : [])),
    };

    const stopRenewing = background(async (signal) => {
      while (latest.lease === token) {
        await pause(leaseMs / RENEWALS_PER_LEASE, signal);
        if (signal.aborted) return;
        await fenced(system, () => [lease(token)]).catch(report);
      }
    });
    let failed = false;
    const turn = { job, controller, draining };
    turns.add(turn);
    try {
      observe(claimed);
      await definition.run(job);
    } catch (error) {
      failed = true;
      if (!controller.signal.aborted) report(error);
    } finally {
      turns.delete(turn);
      await stopRenewing();
    }

    await tracking.execute(stream, system, (state) => {
      if (state.lease !== token) return [];
      const backOff = !isDraining && (failed || state.idleTurns > 0);
      const waitMs = backOff ? Math.min(FIRST_RETRY_MS * 2 ** state.idleTurns, LAST_RETRY_MS) : 0;
      return [{ ...schedule(definition.dueAt(state.item), Date.now() + waitMs), ...(failed && { failed }) }];
    });
  }

  /** Nothing is parked on the bus: the dispatcher offers unfinished work again. */
  function report(err: unknown): void {
    if (!isGone(err)) logger.error({ err, queue }, 'A turn of durable work failed');
  }

  return startAll([
    () =>
      bus.listen<{ stream: string }>(queue, ({ stream }) => {
        for (const { job } of turns) if (job.stream === stream) job.refresh().catch(report);
      }),
    async () => {
      const { concurrency } = definition;
      const stopConsuming = await bus.consume<Ticket>(queue, { concurrency }, (ticket) => claim(ticket).catch(report));
      return async () => {
        isDraining = true;
        for (const { draining } of turns) draining.abort(stopping);
        const deadline = setTimeout(() => turns.forEach(({ controller }) => controller.abort(stopping)), drainMs);
        await stopConsuming().finally(() => clearTimeout(deadline));
      };
    },
  ]);
}
