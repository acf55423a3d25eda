import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/wait.ts';
import type { World } from '../workload/scene.ts';
import { groupBy, ofType, readHistory, type History } from './history.ts';

/** Twice the longest pause between two attempts at a piece of work. */
const STUCK_AFTER_MS = 120_000;

/** The streams of durable work that hold a lease, or want a worker within the hour. */
function unfinished(history: History): string[] {
  const latest = new Map<string, number | null>();
  for (const { stream, event } of history) {
    if (event.type === 'WorkLeased') latest.set(stream, event.until);
    if (event.type === 'WorkScheduled') latest.set(stream, event.readyAt);
    if (event.type === 'StreamErased') latest.delete(stream);
  }
  return [...latest].flatMap(([stream, at]) => (at !== null && at < Date.now() + 3_600_000 ? stream : []));
}

/** The log once all durable work has ended, or once none has for a long time. */
export async function settledHistory({ stage }: World): Promise<History> {
  for (let fewest = Infinity, since = Date.now(); ; await sleep(1000)) {
    const history = await readHistory(stage);
    const { length } = unfinished(history);
    if (length < fewest) [fewest, since] = [length, Date.now()];
    if (length === 0 || Date.now() - since > STUCK_AFTER_MS) return history;
  }
}

export function checkEndings({ stage, verdict: { judge } }: World, history: History) {
  const byStream = groupBy(history, ({ stream }) => stream);
  const typesIn = (stream: string) => byStream(stream).map(({ event }) => event.type);
  for (const stream of unfinished(history)) judge('ends', false, { stream, last: typesIn(stream).slice(-5) });
  for (const [accepted, ended] of [
    ['OperationInputStored', 'OperationEnded'],
    ['PromptQueued', 'PromptEnded'],
    ['ConfirmationApproved', 'ConfirmedCallEnded'],
  ]) {
    for (const { stream } of ofType(history, accepted))
      judge('ends', ofType(byStream(stream), ended).length === 1, { stream, last: typesIn(stream).slice(-5) });
  }

  const webhooksOf = groupBy(stage.outside.webhooks, ({ agentId }) => agentId);
  for (const { stream, event } of ofType(history, 'PromptEnded')) {
    const calls = webhooksOf(stream.split(':')[1]);
    const distinct = new Set(calls.map(({ id, status }) => `${id} ${status}`));
    judge('webhook', distinct.size === 1 && calls[0].status === event.status, { stream, calls });
  }
}

/** Asks how the accepted work ended, which tells the clients about more effects. */
export async function collectResults({ ledger, verdict: { judge } }: World) {
  const ask = (tenant, tool: string, input: object) =>
    until(async () => {
      const answer = await tenant.admin.request('POST', `/api/v1/tools/${tool}`, input);
      judge('durable', answer.status !== 404, { tool, input });
      return answer.status < 500 && answer.body;
    });

  for (const { tenant, operationId, subjects } of ledger.operations) {
    const { status, result, error } = await ask(tenant, 'operation_get', { operationId });
    judge('durable', !error?.code.startsWith('file.'), { operationId, error });
    if (status === 'completed')
      judge('ends', result.succeeded + result.failedCount === subjects.length, { operationId, result });
    if (status === 'completed' && result.failedCount === 0)
      for (const subject of subjects) ledger.effects.set(subject, 'done');
    const kind = `operation ${error?.code ?? status}${result?.failedCount ? ` with ${result.failed[0].code}` : ''}`;
    ledger.answers.set(kind, (ledger.answers.get(kind) ?? 0) + 1);
  }
  for (const { tenant, agentId, effects } of ledger.runs) {
    const { history = [], status, lastErrorCode } = await ask(tenant, 'run_get', { agentId });
    for (const [index, { isError }] of history.filter(({ role }) => role === 'tool').entries())
      if (!isError) ledger.effects.set(effects[index], 'done');
    const kind = `run ${lastErrorCode ?? status}`;
    ledger.answers.set(kind, (ledger.answers.get(kind) ?? 0) + 1);
  }
}
