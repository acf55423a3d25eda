import { heldAuthorities, type Identity } from '@bpms/identity';
import { coreProblem, defineTool, unseal, type Core, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import type { Chain } from './chain.ts';
import { auditStream, type AuditRecorded } from './record.ts';
import { readsAudit, tenantOfCall, tenantInput, timeInput } from './scope.ts';
import { verdictSchema } from './verify.ts';

/** Questions that are answered from the log itself, never from a read model. */
export function inquiryTools({ log, keys }: Core, { access, profiles }: Identity, chain: Chain): Tool[] {
  return [
    defineTool({
      ...readsAudit,
      name: 'audit_authorities',
      description: 'Gives the roles and authorities that a user held at a moment.',
      route: { method: 'get', path: '/audit/authorities' },
      input: z.strictObject({ userId: z.uuid().toLowerCase(), at: timeInput, tenant: tenantInput }),
      output: z.object({
        account: z.enum(['absent', 'disabled', 'active']),
        roles: z.array(z.object({ id: z.string(), name: z.string() })),
        authorities: z.array(z.string()),
      }),
      async run({ userId, at, tenant }, context) {
        const then = await access.loadAt(await tenantOfCall(access, context, tenant), Date.parse(at));
        const account = then.state.accounts.get(userId);
        if (!account) return { account: 'absent' as const, roles: [], authorities: [] };
        return {
          account: account.disabled ? ('disabled' as const) : ('active' as const),
          roles: account.roleIds.flatMap((id) => then.state.roles.get(id) ?? []),
          authorities: account.disabled ? [] : [...heldAuthorities(then, account.roleIds)].sort(),
        };
      },
    }),

    defineTool({
      ...readsAudit,
      name: 'audit_address',
      description: 'Opens the client address of one record. It is null if there was none, or its actor is erased.',
      sessionOnly: true,
      route: { method: 'get', path: '/audit/address' },
      input: z.strictObject({ sequence: z.int().nonnegative(), tenant: tenantInput }),
      output: z.object({ address: z.string().nullable() }),
      async run({ sequence, tenant: asked }, context) {
        const tenant = await tenantOfCall(access, context, asked);
        const [stored] = await log.read<AuditRecorded>(auditStream(tenant), { from: sequence, limit: 1 });
        if (!stored) throw coreProblem('core.not-found', 'No record has this sequence number.');
        const { actor, address } = stored.event;
        // The stream and not a cached key, so that no replica opens it after an erasure.
        const personKey = actor && (await profiles.load(tenant, actor)).personKey;
        const key = actor ? personKey && Buffer.from(personKey, 'base64url') : keys.secret('audit-address');
        return { address: address && key ? unseal(key, 'address', address) : null };
      },
    }),

    defineTool({
      ...readsAudit,
      name: 'audit_verify',
      description: 'Checks the stored audit log against its signed checkpoints, and names the first bad record.',
      route: { method: 'get', path: '/audit/verification' },
      input: z.strictObject({ tenant: tenantInput }),
      output: verdictSchema,
      run: async ({ tenant }, context) => chain.verify(await tenantOfCall(access, context, tenant)),
    }),
  ];
}
