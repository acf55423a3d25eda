import {
  decodeCursor,
  defineTool,
  encodeCursor,
  MAX_PAGE,
  pageInput,
  pageOf,
  type Core,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import type { Usage } from './usage.ts';

const FIELDS = { tenant: 'tenant', day: 'day', user: 'userId', model: 'model' } as const;
const totals = z.object({ turns: z.int(), inputTokens: z.int(), outputTokens: z.int() });
const item = totals.extend({
  tenant: z.string().optional(),
  day: z.string().optional(),
  userId: z.string().optional(),
  model: z.string().optional(),
});
const output = pageOf(item).extend({ from: z.string(), to: z.string(), total: totals });
const input = z.strictObject({
  from: z.iso.date().optional().describe("The first day, in UTC. By default the month's first."),
  to: z.iso.date().optional().describe('The last day. By default today.'),
  groupBy: z
    .array(z.enum(['tenant', 'day', 'user', 'model']))
    .max(4)
    .optional(),
  ...pageInput,
});
type Totals = z.infer<typeof totals>;

const nothing = (): Totals => ({ turns: 0, inputTokens: 0, outputTokens: 0 });
function add<T extends Totals>(sum: T, more: Totals): T {
  sum.turns += more.turns;
  sum.inputTokens += more.inputTokens;
  sum.outputTokens += more.outputTokens;
  return sum;
}

export function usageTools({ access }: Core, usageOf: (tenant: string) => Promise<Usage>): Tool[] {
  async function report(
    tenants: readonly string[],
    request: z.infer<typeof input> & { groupBy: (keyof typeof FIELDS)[] },
  ): Promise<z.infer<typeof output>> {
    const {
      to = new Date().toISOString().slice(0, 10),
      from = `${to.slice(0, 7)}-01`,
      groupBy,
      limit = MAX_PAGE,
      cursor,
    } = request;
    const groups = new Map<string, z.infer<typeof item>>();
    const total = nothing();
    for (const tenant of tenants) {
      for (const [month, { rows }] of await usageOf(tenant)) {
        if (month < from.slice(0, 7) || month > to) continue;
        for (const row of rows.values()) {
          if (row.day < from || row.day > to) continue;
          const group = groupBy.map((name) => [FIELDS[name], name === 'tenant' ? tenant : row[FIELDS[name]]] as const);
          const key = JSON.stringify(group);
          groups.set(key, add(groups.get(key) ?? { ...Object.fromEntries(group), ...nothing() }, row));
          add(total, row);
        }
      }
    }
    const after = cursor ? decodeCursor(z.string(), cursor) : '';
    const rest = [...groups.keys()].filter((key) => key > after).sort();
    const items = rest.slice(0, limit).flatMap((key) => groups.get(key) ?? []);
    return { from, to, total, items, nextCursor: rest.length > limit ? encodeCursor(rest[limit - 1]) : null };
  }

  const shared = { toolset: 'usage', behavior: 'read-only', input, output } as const;
  return [
    defineTool({
      ...shared,
      name: 'usage_report',
      description: "Reports the tenant's turns and model tokens, by default per user and model.",
      authorities: ['usage.read'],
      route: { method: 'get', path: '/usage' },
      run: ({ groupBy = ['user' as const, 'model' as const], ...request }, { caller }) =>
        report([caller.tenant], { ...request, groupBy }),
    }),
    defineTool({
      ...shared,
      name: 'tenant_usage_report',
      description: "Reports every tenant's turns and model tokens, by default per tenant.",
      authorities: ['tenants.manage'],
      // Other tenants' figures must not reach the operator's model.
      sessionOnly: true,
      route: { method: 'get', path: '/tenants/usage' },
      run: async ({ groupBy = ['tenant' as const], ...request }) =>
        report(await access.tenants(), { ...request, groupBy }),
    }),
  ];
}
