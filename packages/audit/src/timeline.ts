import type { Directory } from '@bpms/identity';
import { coreProblem, defineTool, isoTime, limit, scanRows, type Core, type Tool, type View } from '@bpms/kernel';
import { z } from 'zod';
import { auditProjection, auditTable, sequenceOf, type AuditRow } from './audit-projection.ts';
import { readsAudit, tenantOfCall, tenantInput } from './scope.ts';
import { credentialOutput, filterInput, idInput, queryOf, type AuditFilter } from './search.ts';

const MAX_TARGETS = 5000;
const MAX_ACTS = 200;
const QUERIES_AT_ONCE = 20;

const actSchema = z.object({
  tool: z.string(),
  outcome: z.string(),
  code: z.string().optional(),
  records: z.int(),
  firstSequence: z.int(),
  from: z.iso.datetime(),
  to: z.iso.datetime(),
  actor: z.string().optional(),
  actorEmail: z.string().optional(),
  credential: credentialOutput.optional(),
  surface: z.string().describe('For an operation, that of the call that started it.'),
  startedBy: z.object({ tool: z.string(), sequence: z.int() }).optional(),
  operationId: z.string().optional(),
  turnId: z.string().optional(),
  runId: z.string().optional(),
  model: z.string().optional(),
  confirmationId: z.string().optional(),
  approvedVia: z.string().optional(),
});
type Act = z.infer<typeof actSchema>;

/** The records of one call, or of one operation's items, that ended alike. */
interface Group {
  call: string;
  first: AuditRow;
  records: number;
  to: number;
}

/** Undefined if more than `most` records match. Earlier inquiries into the log count only when asked for by name. */
async function groupRecords(
  view: View,
  tenant: string,
  filters: AuditFilter[],
  most: number,
): Promise<Group[] | undefined> {
  const groups = new Map<string, Group>();
  const seen = new Set<string>();

  function add(row: AuditRow): void {
    const call = `${row.tool} ${row.cause?.operationId ?? row.commandId ?? row.id}`;
    const key = `${call} ${row.outcome} ${row.code}`;
    const group = groups.get(key) ?? { call, first: row, records: 0, to: 0 };
    const first = row.id < group.first.id ? row : group.first;
    groups.set(key, { call, first, records: group.records + 1, to: Math.max(group.to, row.time) });
    seen.add(row.id);
  }
  async function collect(filter: AuditFilter): Promise<void> {
    for await (const rows of scanRows(view, auditTable, queryOf(tenant, filter))) {
      for (const row of rows) if (!seen.has(row.id) && (filter.tool || !row.tool.startsWith('audit_'))) add(row);
      if (seen.size > most) return;
    }
  }

  for (let start = 0; start < filters.length; start += QUERIES_AT_ONCE) {
    await Promise.all(filters.slice(start, start + QUERIES_AT_ONCE).map(collect));
    if (seen.size > most) return undefined;
  }
  // An intent is news only where no outcome followed it.
  const ended = new Set([...groups.values()].flatMap(({ call, first }) => (first.outcome === 'started' ? [] : call)));
  return [...groups.values()].filter(({ call, first }) => first.outcome !== 'started' || !ended.has(call));
}

/** An operation's items name only the operation. The first record that touches it is that of the call that began it. */
async function toAct(view: View, tenant: string, { first, records, to }: Group): Promise<Act> {
  const { tool, outcome, code, actor, credential, cause } = first;
  const [start] = cause?.operationId
    ? await view.find(auditTable, { ...queryOf(tenant, { target: cause.operationId }), descending: false, limit: 1 })
    : [];
  return {
    ...start?.cause,
    ...cause,
    tool,
    outcome,
    code,
    records,
    firstSequence: sequenceOf(first),
    from: isoTime(first.time),
    to: isoTime(to),
    actor,
    credential,
    surface: (start ?? first).surface,
    startedBy: start && { tool: start.tool, sequence: sequenceOf(start) },
  };
}

export function timelineTool({ views, access, settings }: Core, directory: Directory): Tool {
  const most = limit(settings, 'audit-timeline-records', 100_000);

  return defineTool({
    ...readsAudit,
    name: 'audit_timeline',
    description:
      'Tells who did something, through which token, model and approval. Gives one entry per call or operation, oldest first.',
    route: { method: 'post', path: '/audit/timeline' },
    input: z.strictObject({
      targets: z.array(idInput).min(1).max(MAX_TARGETS).optional().describe('Ids of what was touched.'),
      ...filterInput,
      tenant: tenantInput,
    }),
    output: z.object({ acts: z.array(actSchema), earlierActs: z.int().describe('How many older ones are left out.') }),
    async run({ targets, tenant: asked, ...filter }, context) {
      const { caller } = context;
      const tenant = await tenantOfCall(access, context, asked);
      const view = await views.current(auditProjection);
      const filters = targets?.map((target) => ({ ...filter, target })) ?? [filter];
      const groups = await groupRecords(view, tenant, filters, most);
      if (!groups) throw coreProblem('core.too-large', `More than ${most} records match. Narrow the filters.`);

      const latest = groups.sort((a, b) => sequenceOf(a.first) - sequenceOf(b.first)).slice(-MAX_ACTS);
      const acts = await Promise.all(latest.map((group) => toAct(view, tenant, group)));
      const namesPeople = tenant === caller.tenant && caller.authorities.has('users.read');
      const people = await directory.people(tenant, namesPeople ? acts.flatMap(({ actor }) => actor ?? []) : []);
      return {
        acts: acts.map((act) => ({ ...act, actorEmail: people.get(act.actor ?? '')?.email })),
        earlierActs: groups.length - latest.length,
      };
    },
  });
}
