import {
  auditable,
  defineTool,
  findPage,
  OUTCOMES,
  pageInput,
  pageOf,
  TOOL_NAME,
  type Core,
  type Feature,
} from '@bpms/kernel';
import { z } from 'zod';
import { auditProjection, auditTable } from './audit-projection.ts';

export function createAudit({ views }: Core): Feature {
  const search = defineTool({
    name: 'audit_search',
    description: "Searches the tenant's audit log, newest first.",
    toolset: 'audit',
    authorities: ['audit.read'],
    behavior: 'read-only',
    route: { method: 'get', path: '/audit/events' },
    input: z.strictObject({
      tool: auditable(z.string().regex(TOOL_NAME)).optional(),
      outcome: z.enum(OUTCOMES).optional(),
      ...pageInput,
    }),
    output: pageOf(
      z.object({
        sequence: z.int(),
        time: z.iso.datetime(),
        actor: z.string().nullable(),
        surface: z.string(),
        tool: z.string(),
        outcome: z.string(),
        code: z.string().nullable(),
      }),
    ),
    async run({ tool, outcome, ...request }, { caller: { tenant } }) {
      const view = await views.current(auditProjection);
      const page = await findPage(view, auditTable, { tenant, where: { tool, outcome }, descending: true }, request);
      const items = page.items.map(({ id, time, actor = null, code = null, ...row }) => ({
        ...row,
        sequence: Number(id),
        time: new Date(time).toISOString(),
        actor,
        code,
      }));
      return { ...page, items };
    },
  });
  return { tools: [search], projections: [auditProjection] };
}
