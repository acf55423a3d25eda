import { isDeepStrictEqual } from 'node:util';
import { endOf } from '../../support/operations.ts';
import { until } from '../../support/wait.ts';
import type { World } from '../workload/scene.ts';
import type { History } from './history.ts';

export async function checkReadModels({ tenants, verdict: { judge } }: World, history: History) {
  for (const { id, admin } of tenants) {
    const logged = new Map<string, string>();
    for (const { stream, event } of history.filter(({ meta }) => meta.tenant === id)) {
      const status = { FilingRegistered: 'open', FilingClosed: 'closed', FilingReopened: 'open' }[event.type];
      if (status) logged.set(stream.split(':')[1], status);
    }
    const listed = new Map<string, string>();
    const numbers = new Set<string>();
    for (let cursor; cursor !== null;) {
      const page = await until(() => admin.tool('filing_search', { limit: 500, cursor }));
      for (const { id, status, number } of page.items) {
        listed.set(id, status);
        numbers.add(number);
      }
      cursor = page.nextCursor;
    }
    const sizes = { id, logged: logged.size, listed: listed.size, numbers: numbers.size };
    judge('readModel', isDeepStrictEqual(listed, logged) && numbers.size === logged.size, sizes);

    const open = await Promise.all(
      ['queued', 'running'].map((status) => until(() => admin.tool('run_list', { status }))),
    );
    judge(
      'readModel',
      open.every(({ items }) => items.length === 0),
      { id, open },
    );
  }
}

export async function checkRebuilds({ stage: { bpms, ownModel, outside }, verdict: { judge } }: World) {
  const calls = () =>
    [bpms.model.calls, ownModel.calls, outside.payments, outside.webhooks].map(({ length }) => length);
  const before = calls();
  const { items } = await until(() => bpms.operator.tool('projection_list'));
  for (const { name } of items) {
    const { operationId } = await until(() => bpms.operator.tool('projection_rebuild', { name, compareOnly: true }));
    const { result, error } = await endOf(bpms.operator, operationId, 600_000);
    judge('rebuild', result?.details.differences === 0, { name, error, ...result?.details });
  }
  judge('inert', isDeepStrictEqual(calls(), before), { before, after: calls() });
}
