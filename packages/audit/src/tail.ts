import { setImmediate as letOthersRun } from 'node:timers/promises';
import { clientSignal, eventStreams } from '@bpms/http';
import { coreProblem, defineRoute, isProblem, limit, parseInput, type Core, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { liveRecords } from './live-records.ts';
import { admitReading, readsLog } from './reading.ts';
import { auditStream, endOf } from './record.ts';
import { tenantInput } from './scope.ts';

/** Nothing is sent without a check. This one only closes the silent tails of people who have signed out. */
const IDLE_CHECK_MS = 60_000;

const query = z.strictObject({
  tenant: tenantInput,
  from: z.int().nonnegative().optional().describe('The first sequence number; by default the next to be written.'),
});
const resumption = z.object({ 'last-event-id': z.coerce.number().int().min(-1).optional() });

export function tailRoute(core: Core): Route {
  const openStream = eventStreams(core.settings);
  const maxTails = limit(core.settings, 'audit-tails-per-tenant', 1000);
  const admit = admitReading(core, 'audit_tail', query);
  const follow = liveRecords(core);
  const open = new Map<string, number>();
  const count = (tenant: string, change: number): void => void open.set(tenant, (open.get(tenant) ?? 0) + change);

  return defineRoute({
    ...readsLog,
    path: '/api/v1/audit/tail',
    operationId: 'audit_tail',
    summary: 'Sends records as server-sent events as they are written. Last-Event-ID resumes after that sequence.',
    query,
    response: { status: 200, contentType: 'text/event-stream' },
    async handle(request) {
      const { caller, req, res } = request;
      const seen = parseInput(resumption, { 'last-event-id': req.get('last-event-id') || undefined })['last-event-id'];
      const { tenant, recheck } = await admit(request);
      const from = seen === undefined ? (request.query.from ?? (await endOf(core.log, auditStream(tenant)))) : seen + 1;

      if ((open.get(caller.tenant) ?? 0) >= maxTails)
        throw coreProblem('core.rate-limited', `One tenant may hold ${maxTails} tails open.`);
      count(caller.tenant, 1);
      const events = openStream(res);
      try {
        events.send('ready', {}, from - 1);
        for await (const records of follow(tenant, from, IDLE_CHECK_MS, clientSignal(res))) {
          await recheck();
          for (const record of records) {
            events.send('record', record, record.sequence);
            if (res.writableNeedDrain) await events.drained();
          }
          await letOthersRun();
        }
      } catch (error) {
        if (!isProblem(error)) throw error;
        events.send('error', error.toJSON());
      } finally {
        count(caller.tenant, -1);
        events.end();
      }
    },
  });
}
