import {
  coreProblem,
  deriveId,
  duration,
  ifErased,
  isProblem,
  parseStreamName,
  pause,
  PERSON,
  Problem,
  readContent,
  scanRows,
  streamName,
  systemOrigin,
  toProblem,
  writeContent,
  type ConfirmationRequired,
  type Feature,
  type Platform,
  type Preview,
  type Tool,
  type ToolContext,
} from '@bpms/kernel';
import { createWork, type Job } from '@bpms/work';
import {
  decideConfirmation,
  evolveConfirmation,
  statusOf,
  type CallOutcome,
  type Confirmation,
  type ConfirmationEvent,
  type Summary,
} from './confirmation.ts';
import { confirmationsProjection, confirmationsTable } from './confirmations-projection.ts';
import type { Pipeline } from './pipeline.ts';
import { problem } from './problems.ts';

const OUTCOME_WAIT_MS = 60_000;
const MAX_ATTEMPTS = 5;
/** Within one append. */
const MAX_OUTCOME_BYTES = 1_000_000;

/** The exact call that a person is asked about. */
export interface PinnedCall {
  input: unknown;
  targets: readonly string[];
}

/** Blank for a person who was erased. */
export type LookUpPerson = (tenant: string, userId: string) => Promise<{ name: string; email: string }>;

type SettledListener = (tenant: string, runId: string, confirmationId: string) => Promise<void>;

export interface Confirmations {
  feature: Feature;
  request(tool: Tool, preview: Preview, context: ToolContext): Promise<ConfirmationRequired>;
  load(tenant: string, id: string): Promise<Confirmation>;
  /** The summary as the approver reads it. */
  describe(tenant: string, summary: Summary): Promise<string>;
  pinned(tenant: string, id: string): Promise<PinnedCall>;
  /** Records the requester's own decision; `via` names the channel. Whoever calls this has made sure it is a person's. */
  decide(id: string, approved: boolean, via: string, context: Pick<ToolContext, 'caller' | 'origin'>): Promise<void>;
  /** Waits for an approved call, and resolves with its output or rejects with its problem. */
  output(tenant: string, id: string): Promise<unknown>;
  /** Declines a call whose requester no longer wants it, if it is still pending. */
  withdraw(tenant: string, id: string): Promise<void>;
  /** The listener hears, at least once, when a run's call has been declined, or approved and run. */
  onSettled(listener: SettledListener): void;
}

const streamOf = (tenant: string, id: string): string => streamName('confirmation', tenant, id);
const contentOf = (tenant: string, id: string): string => streamName('pinned', tenant, id);

export function createConfirmations(
  platform: Platform,
  execute: Pipeline['execute'],
  lookUp: LookUpPerson,
): Confirmations {
  const { log, settings, views, publicUrl } = platform;
  const lifetime = settings.file('confirmations.lifetime', duration.prefault('15m'));
  // Nobody watches a background run, so its creator gets longer to answer.
  const runLifetime = settings.file('confirmations.run-lifetime', duration.prefault('24h'));
  const pinned: Confirmations['pinned'] = (tenant, id) => readContent(log, contentOf(tenant, id));

  async function runApproved(job: Job<Confirmation, ConfirmationEvent>): Promise<void> {
    const { request, decision } = job.state;
    const [confirmationId = ''] = parseStreamName(job.stream).ids;
    if (!request) return;
    const { input, targets } = await pinned(job.tenant, confirmationId);
    const cause = { ...request.call.cause, confirmationId, approvedVia: decision?.via };
    let outcome: CallOutcome;
    try {
      // The command id is the first call's, so a repeat after a crash has no second effect.
      outcome = { output: await execute({ ...request.call, input, cause, keyed: false }, { targets }) };
    } catch (error) {
      if (isProblem(error, 'core.unavailable') && job.attempt < MAX_ATTEMPTS) throw error;
      // A 401 would tell the approver that their own session has ended.
      const gone =
        isProblem(error, 'core.authentication-required') &&
        problem('confirmation.requester-gone', 'The session or token that asked for this call has ended.');
      outcome = { error: (gone || toProblem(error)).toJSON() };
    }
    if (Buffer.byteLength(JSON.stringify(outcome)) > MAX_OUTCOME_BYTES)
      outcome = { output: { notice: 'The call succeeded. Its output is too large to keep.' } };
    await job.execute(systemOrigin(job.tenant), () => [{ type: 'ConfirmedCallEnded', ...outcome }]);
  }

  const listeners: SettledListener[] = [];
  const mustRun = ({ decision, outcome }: Confirmation): boolean => !!decision?.approved && !outcome;
  const runToTell = ({ request, decision, relayed }: Confirmation): string | undefined =>
    decision && !relayed ? request?.call.cause?.runId : undefined;

  async function settle(job: Job<Confirmation, ConfirmationEvent>): Promise<void> {
    if (mustRun(job.state)) await runApproved(job);
    const runId = runToTell(job.state);
    if (!runId) return;
    const [confirmationId = ''] = parseStreamName(job.stream).ids;
    for (const listener of listeners) await listener(job.tenant, runId, confirmationId);
    await job.execute(systemOrigin(job.tenant), () => [{ type: 'ConfirmationRelayed' }]);
  }

  const work = createWork<Confirmation, ConfirmationEvent>(platform, {
    category: 'confirmation',
    service: 'tool-executor',
    concurrency: 64,
    perTenant: 32,
    initial: () => ({}),
    evolve: evolveConfirmation,
    dueAt: (state) => (mustRun(state) || runToTell(state) ? 0 : undefined),
    run: settle,
  });

  const load: Confirmations['load'] = (tenant, id) => work.load(streamOf(tenant, id)).catch(ifErased(() => ({})));

  return {
    load,
    pinned,

    async describe(tenant, { summary, person }) {
      if (!person) return summary;
      const named = (await lookUp(tenant, person.userId))[person.by] || person.userId;
      return summary.replace(PERSON, () => named);
    },

    async request(
      { authorities },
      { summary, person, targets, input },
      { call: { input: _given, address, ...call }, origin },
    ) {
      const confirmationId = deriveId(call.commandId, 'confirmation');
      const expiresAt = Date.now() + (call.surface === 'run' ? runLifetime : lifetime);
      await writeContent(log, contentOf(origin.tenant, confirmationId), origin, {
        input,
        targets,
      } satisfies PinnedCall);
      await work.execute(streamOf(origin.tenant, confirmationId), origin, (state) =>
        state.request
          ? []
          : [
              {
                type: 'ConfirmationRequested',
                call,
                authorities,
                summary,
                person,
                targetCount: targets.length,
                expiresAt,
              },
            ],
      );
      return { status: 'confirmation-required', confirmationId, url: `${publicUrl}/confirmations/${confirmationId}` };
    },

    async decide(id, approved, via, { caller, origin }) {
      await work.execute(streamOf(caller.tenant, id), origin, (state) =>
        decideConfirmation(state, { caller, approved, via, now: Date.now() }),
      );
    },

    onSettled: (listener) => void listeners.push(listener),

    async withdraw(tenant, id) {
      const isPending = (state: Confirmation): boolean => statusOf(state, Date.now()) === 'pending';
      if (!isPending(await load(tenant, id))) return;
      await work.execute(streamOf(tenant, id), systemOrigin(tenant), (state) =>
        isPending(state) ? [{ type: 'ConfirmationDeclined', via: 'withdrawn' }] : [],
      );
    },

    async output(tenant, id) {
      const deadline = Date.now() + OUTCOME_WAIT_MS;
      for (let wait = 5; Date.now() < deadline; wait = Math.min(wait * 1.5, 250)) {
        await pause(wait);
        const { outcome } = await load(tenant, id);
        if (outcome?.error) throw new Problem(outcome.error);
        if (outcome) return outcome.output;
      }
      throw coreProblem(
        'core.outcome-unknown',
        'The call is approved and still running. confirmation_get will have its outcome.',
      );
    },

    feature: {
      projections: [confirmationsProjection, work.projection],
      start: work.start,
      async *expiredStreams(tenant, before) {
        const view = await views.current(confirmationsProjection);
        for await (const rows of scanRows(view, confirmationsTable, { tenant, where: { expiresAt: { lt: before } } })) {
          for (const { id, userId } of rows) {
            if (mustRun(await load(tenant, id))) continue;
            yield* [contentOf(tenant, id), streamOf(tenant, id)].map((stream) => ({ stream, userId }));
          }
        }
      },
      async *personalStreams(tenant, userId) {
        const view = await views.current(confirmationsProjection);
        for await (const rows of scanRows(view, confirmationsTable, { tenant, where: { userId }, sort: 'expiresAt' })) {
          for (const { id } of rows) yield* [contentOf(tenant, id), streamOf(tenant, id)];
        }
      },
    },
  };
}
