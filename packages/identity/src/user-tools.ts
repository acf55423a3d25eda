import { defineTool, findPage, pageInput, pageOf, PERSON, searchWords, settledValue, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { decideDisable, decideEnable, decideSetRoles, findAccount, manageableAccount } from './decide-accounts.ts';
import { findRole } from './decide-roles.ts';
import { emailField, idOutput, nameField, roleIdsField } from './fields.ts';
import type { IdentityParts } from './parts.ts';
import type { UserCreation } from './user-creation.ts';
import { usersProjection, usersTable } from './users-projection.ts';

const user = z.object({
  id: z.string(),
  email: z.string(),
  name: z.string(),
  roleIds: z.array(z.string()),
  disabled: z.boolean(),
});
const byId = z.strictObject({ userId: z.uuid() });
const reads = { toolset: 'users', authorities: ['users.read'], behavior: 'read-only' } as const;
const manages = { toolset: 'users', authorities: ['users.manage'], output: idOutput };

export function userTools({ access, profiles, views }: IdentityParts, users: UserCreation): Tool[] {
  return [
    defineTool({
      ...reads,
      name: 'user_list',
      description: "Lists the tenant's users by email.",
      route: { method: 'get', path: '/users' },
      input: z.strictObject({
        query: z.string().max(200).optional().describe('Words of a name or email.'),
        roleId: z.uuid().optional(),
        ...pageInput,
      }),
      output: pageOf(user),
      async run({ query, roleId, ...page }, { caller: { tenant } }) {
        const where = { email: { ne: null }, disabled: { ne: null }, roleIds: roleId && { has: roleId } };
        const words = query ? searchWords(query) : undefined;
        return findPage(
          await views.current(usersProjection),
          usersTable,
          { tenant, where, words, sort: 'email' },
          page,
        );
      },
    }),

    defineTool({
      ...reads,
      name: 'user_get',
      description: 'Reads one user.',
      route: { method: 'get', path: '/users/{userId}' },
      input: byId,
      output: user,
      async run({ userId }, { caller: { tenant } }) {
        const { id, roleIds, disabled } = findAccount(await access.load(tenant), userId);
        const { email, name } = await profiles.load(tenant, userId);
        return { id, email, name, roleIds, disabled };
      },
    }),

    defineTool({
      ...manages,
      name: 'user_create',
      description: 'Creates a user, who can sign in once an administrator has set a one-time password.',
      behavior: 'mutating',
      route: { method: 'post', path: '/users', status: 201 },
      input: z.strictObject({ email: emailField, name: nameField, roleIds: roleIdsField }),
      run: async (input, context) => settledValue((await users.create([{ input, context }]))[0]),
    }),

    defineTool({
      ...manages,
      name: 'user_rename',
      description: "Changes a user's name.",
      behavior: 'mutating',
      route: { method: 'patch', path: '/users/{userId}' },
      input: byId.extend({ name: nameField }),
      async run({ userId, name }, { caller, origin }) {
        manageableAccount(await access.load(caller.tenant), { held: caller.authorities, userId });
        const { email } = await profiles.load(caller.tenant, userId);
        await profiles.add(origin, userId, { type: 'ProfileRenamed', email, name });
        return { id: userId };
      },
    }),

    defineTool({
      ...manages,
      name: 'user_set_roles',
      description: "Replaces a user's roles.",
      behavior: 'destructive',
      route: { method: 'put', path: '/users/{userId}/roles' },
      input: byId.extend({ roleIds: roleIdsField }),
      async preview({ userId, roleIds }, { caller: { tenant } }) {
        const state = await access.load(tenant);
        findAccount(state, userId);
        const roles = roleIds.map((id) => findRole(state, id).name).join(', ') || 'none';
        return {
          summary: `Replace the roles of ${PERSON} with: ${roles}.`,
          person: { userId, by: 'email' },
          targets: [userId],
        };
      },
      async run(input, { caller, origin }) {
        await access.execute(origin, (tenant) => decideSetRoles(tenant, { ...input, held: caller.authorities }));
        return { id: input.userId };
      },
    }),

    defineTool({
      ...manages,
      name: 'user_disable',
      description: 'Disables a user and ends their sessions, tokens and running work.',
      behavior: 'destructive',
      route: { method: 'post', path: '/users/{userId}/disable' },
      input: byId,
      async preview({ userId }, { caller }) {
        findAccount(await access.load(caller.tenant), userId);
        return {
          summary: `Disable ${PERSON} and end their sessions, tokens and running work.`,
          person: { userId, by: 'email' },
          targets: [userId],
        };
      },
      async run({ userId }, { caller, origin }) {
        await access.execute(origin, (tenant) => decideDisable(tenant, { userId, held: caller.authorities }));
        return { id: userId };
      },
    }),

    defineTool({
      ...manages,
      name: 'user_enable',
      description: 'Lets a disabled user sign in again.',
      behavior: 'mutating',
      route: { method: 'post', path: '/users/{userId}/enable' },
      input: byId,
      async run({ userId }, { caller, origin }) {
        await access.execute(origin, (tenant) => decideEnable(tenant, { userId, held: caller.authorities }));
        return { id: userId };
      },
    }),
  ];
}
