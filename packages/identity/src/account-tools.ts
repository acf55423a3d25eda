import { coreProblem, defineTool, SIGNED_IN, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { findAccount, manageableAccount } from './decide-accounts.ts';
import { noOutput } from './fields.ts';
import { judge } from './judge.ts';
import type { IdentityParts } from './parts.ts';
import { givenPassword, newPassword } from './passwords.ts';
import { problem } from './problems.ts';
import { storeHash } from './store-hash.ts';
import type { Throttle } from './sign-in-throttle.ts';

const own = { toolset: 'account', authorities: [SIGNED_IN], beforePasswordChange: true };
const act = { behavior: 'mutating', sessionOnly: true, output: noOutput } as const;

export function accountTools(parts: IdentityParts, throttle: Throttle): Tool[] {
  const { access, profiles, passwords } = parts;

  return [
    defineTool({
      ...own,
      name: 'account_get',
      description: 'Tells who you are, with your roles and authorities.',
      behavior: 'read-only',
      route: { method: 'get', path: '/account' },
      input: z.strictObject({}),
      output: z.object({
        id: z.string(),
        tenant: z.string(),
        email: z.string(),
        name: z.string(),
        roles: z.array(z.object({ id: z.string(), name: z.string() })),
        authorities: z.array(z.string()),
        mustChangePassword: z.boolean(),
      }),
      async run(_, { caller: { tenant, userId, roleIds, authorities, mustChangePassword } }) {
        const [{ email, name }, { state }] = await Promise.all([profiles.load(tenant, userId), access.load(tenant)]);
        const roles = roleIds.flatMap((id) => state.roles.get(id) ?? []);
        return { id: userId, tenant, email, name, roles, authorities: [...authorities].sort(), mustChangePassword };
      },
    }),

    defineTool({
      ...own,
      ...act,
      name: 'session_end',
      description: 'Signs out.',
      route: { method: 'delete', path: '/auth/sessions/current', status: 204 },
      input: z.strictObject({}),
      async run(_, { caller: { credential }, origin }) {
        await access.execute(origin, () => [
          { type: 'SessionEnded', sessionId: credential.id, expiresAt: credential.expiresAt ?? 0 },
        ]);
        return {};
      },
    }),

    defineTool({
      ...own,
      ...act,
      name: 'password_change',
      description: 'Changes your password and ends your other sessions.',
      route: { method: 'post', path: '/auth/password', status: 204 },
      input: z.strictObject({ currentPassword: givenPassword, newPassword }),
      async run(input, { caller: { tenant, userId, credential }, call, origin }) {
        const current = findAccount(await access.load(tenant), userId).passwordId;
        if (current === origin.commandId) return {};
        const { email, hashes } = await profiles.load(tenant, userId);
        const check = (): Promise<boolean> =>
          passwords.verify(tenant, input.currentPassword, hashes.get(current ?? ''));
        if (!(await throttle.attempt(profiles.login(tenant, email), call.address, check))) {
          throw problem('identity.wrong-password', 'The current password is wrong.');
        }
        if (input.newPassword === input.currentPassword) {
          throw coreProblem('core.validation-failed', 'newPassword: It must differ from the current one.');
        }
        const passwordId = await storeHash(parts, origin, userId, input.newPassword);
        await access.execute(origin, (state) => {
          // A reset during the slow hashing has ended this session, which must not come back as the kept one.
          judge(state, credential, Date.now());
          return [{ type: 'PasswordChanged', userId, passwordId, keptSession: credential.id }];
        });
        return {};
      },
    }),

    defineTool({
      ...act,
      name: 'user_reset_password',
      description: 'Gives a user a one-time password, and ends their sessions and tokens.',
      toolset: 'users',
      authorities: ['users.manage'],
      route: { method: 'post', path: '/users/{userId}/password', status: 204 },
      input: z.strictObject({ userId: z.uuid(), password: newPassword }),
      async run({ userId, password }, { caller: { tenant, authorities: held }, origin }) {
        // A password would go on working after the company has closed the person's account.
        if (manageableAccount(await access.load(tenant), { held, userId }).membership) {
          throw problem('identity.managed-by-provider', 'This user signs in at an identity provider.');
        }
        const passwordId = await storeHash(parts, origin, userId, password);
        await access.execute(origin, (state) => {
          manageableAccount(state, { held, userId });
          return [{ type: 'PasswordReset', userId, passwordId }];
        });
        return {};
      },
    }),
  ];
}
