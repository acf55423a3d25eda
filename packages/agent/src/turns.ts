import { randomUUID } from 'node:crypto';
import {
  coreProblem,
  duration,
  limit,
  meter,
  Problem,
  toProblem,
  type Caller,
  type Core,
  type Outcome,
  type Surface,
} from '@bpms/kernel';
import type { Models } from '@bpms/models';
import { problem } from './problems.ts';
import { TURNS_QUEUE, type TurnProgress, type TurnRequest } from './turn-protocol.ts';

export interface TurnPlan<Result> {
  kind: string;
  surface: Surface;
  payload: object;
  /** Shortens the installation's limit on one answer. */
  timeoutMs?: number;
  /** Called once nothing can refuse the turn any more: the place to begin the response. */
  onAccepted(turn: { turnId: string; cancel(reason: Problem): void }): void;
  onText(text: string): void;
  /** The last chance to fail the finished turn. */
  beforeStore?(turn: FinishedTurn<Result>): Promise<void>;
  /** Keeps the finished turn. The turn fails if this does. */
  store(turn: FinishedTurn<Result>): Promise<unknown>;
}

export interface FinishedTurn<Result> {
  turnId: string;
  answer: string;
  result: Result;
}

/** The gateway's side of interactive turns. */
export interface Turns {
  /**
   * Has a runner answer, and records the turn. Rejects with a problem: before `onAccepted` a
   * refusal, afterwards a failure whose detail names the changes that were already made.
   */
  run<Result>(caller: Caller, plan: TurnPlan<Result>): Promise<Result>;
  open(): number;
}

function explain(error: unknown, changes: readonly string[], storing: boolean): Problem {
  let failure = toProblem(error);
  if (failure.code === 'core.outcome-unknown' && !storing)
    failure = problem('agent.interrupted', 'The agent stopped before it finished.');
  if (changes.length === 0) return failure;
  const detail = `${failure.message} Changes already made or under way: ${changes.join(', ')}.`;
  return new Problem({ ...failure.toJSON(), detail }, { cause: failure.cause });
}

export function createTurns({ settings, exchange, audit, admit, logger }: Core, models: Models): Turns {
  const streamTimeout = settings.env('BPMS_AGENT_STREAM_TIMEOUT', duration.prefault('5m'));
  const perUser = limit(settings, 'concurrent-turns-per-user', 20);
  const perGateway = limit(settings, 'concurrent-turns-per-gateway', 10_000);
  const openByUser = new Map<string, number>();
  let open = 0;
  meter()
    .createObservableGauge('bpms.turns.open', { description: 'Turns that this gateway is streaming.' })
    .addCallback((gauge) => gauge.observe(open));

  function takePlace({ tenant, userId }: Caller): () => void {
    const user = `${tenant}:${userId}`;
    const count = (change: number): void => {
      const total = (openByUser.get(user) ?? 0) + change;
      if (total > 0) openByUser.set(user, total);
      else openByUser.delete(user);
      open += change;
    };
    if (open >= perGateway) throw coreProblem('core.unavailable', 'The server is too busy.', { retryAfterSeconds: 5 });
    if ((openByUser.get(user) ?? 0) >= perUser) {
      throw coreProblem('core.rate-limited', `You can have ${perUser} turns open at once.`, { retryAfterSeconds: 1 });
    }
    count(1);
    return () => count(-1);
  }

  async function run<Result>(caller: Caller, plan: TurnPlan<Result>): Promise<Result> {
    const { tenant, credential } = caller;
    const { kind, surface, payload } = plan;
    const turnId = randomUUID();
    const cause = { turnId, model: undefined as string | undefined };
    const usage = { inputTokens: 0, outputTokens: 0 };
    const record = (outcome: Outcome, facts?: typeof usage, code?: string): Promise<void> =>
      audit
        .record({ tenant, surface, credential, tool: `${kind}_turn`, outcome, code, cause, facts })
        .catch((err: unknown) => logger.error({ err }, 'A turn could not be recorded'));

    let leavePlace: () => void;
    try {
      cause.model = (await models.chat(caller)).name;
      exchange.requireRoom(TURNS_QUEUE);
      await admit(caller, 'turn');
      leavePlace = takePlace(caller);
    } catch (error) {
      await record('refused', undefined, toProblem(error).code);
      throw error;
    }

    const controller = new AbortController();
    const timeoutMs = Math.min(streamTimeout, plan.timeoutMs ?? Infinity);
    const timer = setTimeout(
      () => controller.abort(problem('agent.timed-out', `The answer took longer than ${timeoutMs / 1000} s.`)),
      timeoutMs,
    );

    const changes: string[] = [];
    let answer = '';
    let storing = false;

    function onProgress(progress: TurnProgress): void {
      if ('text' in progress) {
        answer += progress.text;
        plan.onText(progress.text);
      } else if ('usage' in progress) {
        usage.inputTokens += progress.usage.inputTokens;
        usage.outputTokens += progress.usage.outputTokens;
      } else if ('changing' in progress) changes.push(progress.changing);
      else changes.pop();
    }

    try {
      plan.onAccepted({ turnId, cancel: (reason) => controller.abort(reason) });
      const request: TurnRequest = { turnId, kind, credential, surface, payload };
      const result = await exchange.request<Result, TurnProgress>(TURNS_QUEUE, request, {
        signal: controller.signal,
        onProgress,
      });
      await plan.beforeStore?.({ turnId, answer, result });
      storing = true;
      // Side by side, the two appends share one sync to disk. The record tells that the model answered.
      await Promise.all([plan.store({ turnId, answer, result }), record('succeeded', usage)]);
      return result;
    } catch (error) {
      const failure = explain(error, changes, storing);
      if (failure.status === 500) logger.error({ err: failure }, 'A turn failed');
      await record('failed', storing ? undefined : usage, failure.code);
      throw failure;
    } finally {
      clearTimeout(timer);
      leavePlace();
    }
  }

  return { run, open: () => open };
}
