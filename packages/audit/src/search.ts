import {
  ALL_TENANTS,
  auditable,
  defineTool,
  findPage,
  isoTime,
  OUTCOMES,
  pageInput,
  pageOf,
  SURFACES,
  TOOL_NAME,
  type Core,
  type Query,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import { auditProjection, auditTable, sequenceOf, wordsOf, type AuditRow } from './audit-projection.ts';
import { readsAudit, requireReadsOthers, tenantOfCall, tenantInput, timeInput } from './scope.ts';

const uuidInput = z.uuid().toLowerCase();
export const idInput = z.union([uuidInput, z.string().min(1).max(200)]);

export const filterInput = {
  since: timeInput.optional().describe('From this time on.'),
  until: timeInput.optional().describe('Before this time.'),
  actor: uuidInput.optional().describe("A user's id."),
  credential: idInput.optional().describe('The id of a token or session.'),
  tool: auditable(z.string().regex(TOOL_NAME)).optional(),
  outcome: z.enum(OUTCOMES).optional(),
  surface: z.enum(SURFACES).optional(),
  cause: uuidInput.optional().describe('The id of a turn, run, operation or confirmation.'),
};
export type AuditFilter = z.output<z.ZodObject<typeof filterInput>> & { target?: string };

/** A search by time, or across tenants, is in the order of time. Any other is in the order of the log. */
export function queryOf(
  tenant: Query['tenant'],
  { since, until, ...filter }: AuditFilter,
): Omit<Query<AuditRow>, 'limit'> {
  const time =
    since || until
      ? { gte: since ? Date.parse(since) : undefined, lt: until ? Date.parse(until) : undefined }
      : undefined;
  const words = wordsOf(filter);
  const sort = time || tenant === ALL_TENANTS ? 'time' : 'id';
  const toolAlone = sort === 'id' && filter.tool !== undefined && words.length === 1;
  return { tenant, where: { tool: filter.tool, time }, words: toolAlone ? [] : words, sort, descending: true };
}

export const credentialOutput = z.object({ kind: z.string(), id: z.string() });

const item = z.object({
  sequence: z.int(),
  tenant: z.string(),
  time: z.iso.datetime(),
  actor: z.string().nullable(),
  credential: credentialOutput.optional(),
  surface: z.string(),
  tool: z.string(),
  outcome: z.string(),
  code: z.string().nullable(),
  commandId: z.string().optional(),
  cause: z.record(z.string(), z.string()).optional(),
  targets: z.array(z.string()).optional(),
  input: z.unknown().optional(),
  facts: z.record(z.string(), z.unknown()).optional(),
  traceparent: z.string().optional(),
});

export function searchTool({ views, access }: Core): Tool {
  return defineTool({
    ...readsAudit,
    name: 'audit_search',
    description: 'Searches the audit log, newest first.',
    route: { method: 'get', path: '/audit/events' },
    input: z.strictObject({
      ...filterInput,
      target: idInput.optional().describe('The id of something that was touched.'),
      tenant: tenantInput,
      allTenants: z.boolean().optional().describe('For the operator.'),
      ...pageInput,
    }),
    output: pageOf(item),
    async run({ tenant: asked, allTenants, limit, cursor, ...filter }, context) {
      if (allTenants) requireReadsOthers(context);
      const tenant = allTenants && !asked ? ALL_TENANTS : await tenantOfCall(access, context, asked);
      const view = await views.current(auditProjection);
      const page = await findPage(view, auditTable, queryOf(tenant, filter), { limit, cursor });
      const items = page.items.map((row) => ({
        ...(row as Omit<z.input<typeof item>, 'sequence' | 'tenant' | 'time'>),
        sequence: sequenceOf(row),
        tenant: row.id.slice(row.id.indexOf(':') + 1),
        time: isoTime(row.time),
        actor: row.actor ?? null,
        code: row.code ?? null,
      }));
      return { ...page, items };
    },
  });
}
