import {
  defineTool,
  findPage,
  isoTime,
  pageInput,
  pageOf,
  requireAuthorities,
  SIGNED_IN,
  SURFACES,
  type Platform,
  type Tool,
} from '@bpms/kernel';
import { z } from 'zod';
import { CONFIRMATION_STATUSES, ownRequest, statusOf } from './confirmation.ts';
import { confirmationsProjection, confirmationsTable } from './confirmations-projection.ts';
import type { Confirmations } from './confirmations.ts';

const shared = { toolset: 'confirmations', authorities: [SIGNED_IN] };
const byId = z.strictObject({ confirmationId: z.uuid() });
const card = z.object({
  confirmationId: z.string(),
  tool: z.string(),
  surface: z.string(),
  summary: z.string(),
  targetCount: z.int(),
  expiresAt: z.iso.datetime(),
});

export function confirmationTools({ views }: Platform, confirmations: Confirmations): Tool[] {
  return [
    defineTool({
      ...shared,
      name: 'confirmation_get',
      description: 'Tells whether the person approved a call that needed confirmation, and gives its output.',
      behavior: 'read-only',
      // A run is told its own outcomes, and others could describe what lies outside its scope.
      surfaces: SURFACES.filter((surface) => surface !== 'run'),
      route: { method: 'get', path: '/confirmations/{confirmationId}' },
      input: byId,
      output: card.extend({
        status: z.enum(CONFIRMATION_STATUSES),
        output: z.unknown().optional().describe('Present once the approved call has succeeded.'),
        error: z.object({ status: z.int(), code: z.string(), detail: z.string() }).optional(),
      }),
      async run({ confirmationId }, { caller }) {
        const state = await confirmations.load(caller.tenant, confirmationId);
        const { call, authorities, targetCount, expiresAt, ...request } = ownRequest(state, caller);
        requireAuthorities(caller, authorities);
        const status = statusOf(state, Date.now());
        return {
          confirmationId,
          status,
          tool: call.tool,
          surface: call.surface,
          summary: await confirmations.describe(caller.tenant, request),
          targetCount,
          expiresAt: isoTime(expiresAt),
          ...state.outcome,
        };
      },
    }),

    defineTool({
      ...shared,
      name: 'confirmation_inspect',
      description: 'Gives the exact input of a call that awaits your approval, and the ids that it would touch.',
      behavior: 'read-only',
      sessionOnly: true,
      route: { method: 'get', path: '/confirmations/{confirmationId}/call' },
      input: byId,
      output: z.object({ input: z.unknown(), targets: z.array(z.string()).readonly() }),
      async run({ confirmationId }, { caller }) {
        requireAuthorities(
          caller,
          ownRequest(await confirmations.load(caller.tenant, confirmationId), caller).authorities,
        );
        return confirmations.pinned(caller.tenant, confirmationId);
      },
    }),

    defineTool({
      ...shared,
      name: 'confirmation_list',
      description: 'Lists the calls that await your approval.',
      behavior: 'read-only',
      sessionOnly: true,
      route: { method: 'get', path: '/confirmations' },
      input: z.strictObject(pageInput),
      output: pageOf(card),
      async run(request, { caller: { tenant, userId } }) {
        const where = { userId, decided: false, expiresAt: { gt: Date.now() } };
        const view = await views.current(confirmationsProjection);
        const page = await findPage(view, confirmationsTable, { tenant, where, sort: 'expiresAt' }, request);
        const items = page.items.map(async (row) => ({
          ...row,
          confirmationId: row.id,
          summary: await confirmations.describe(tenant, row),
          expiresAt: isoTime(row.expiresAt),
        }));
        return { ...page, items: await Promise.all(items) };
      },
    }),

    defineTool({
      ...shared,
      name: 'confirmation_approve',
      description: 'Approves a call, once, and returns its output.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/confirmations/{confirmationId}/approval' },
      input: byId.extend({ via: z.enum(['page']).optional().describe('Sent by the approval page.') }),
      output: z.looseObject({}),
      async run({ confirmationId, via }, context) {
        await confirmations.decide(confirmationId, true, via ?? context.call.surface, context);
        return (await confirmations.output(context.caller.tenant, confirmationId)) as Record<string, unknown>;
      },
    }),

    defineTool({
      ...shared,
      name: 'confirmation_decline',
      description: 'Declines a call, which then never runs.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/confirmations/{confirmationId}/refusal', status: 204 },
      input: byId,
      output: z.object({}),
      async run({ confirmationId }, context) {
        await confirmations.decide(confirmationId, false, context.call.surface, context);
        return {};
      },
    }),
  ];
}
