import { defineTool, deriveId, pageOf, SIGNED_IN, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { authoritiesOfRole } from './authorities.ts';
import { decideCreateRole, decideDeleteRole, decideUpdateRole, findRole } from './decide-roles.ts';
import { authoritiesField, idOutput, nameField, noOutput } from './fields.ts';
import type { IdentityParts } from './parts.ts';

export function roleTools({ access }: IdentityParts): Tool[] {
  return [
    defineTool({
      name: 'role_list',
      description: "Lists the tenant's roles with their authorities.",
      toolset: 'roles',
      authorities: ['roles.read'],
      behavior: 'read-only',
      route: { method: 'get', path: '/roles' },
      input: z.strictObject({}),
      output: pageOf(z.object({ id: z.string(), name: z.string(), authorities: z.array(z.string()) })),
      async run(_, { caller }) {
        const tenant = await access.load(caller.tenant);
        const roles = [...tenant.state.roles.values()];
        const items = roles.map((role) => ({
          id: role.id,
          name: role.name,
          authorities: authoritiesOfRole(tenant, role),
        }));
        return { items, nextCursor: null };
      },
    }),

    defineTool({
      name: 'authority_list',
      description: 'Lists the authorities that a role can hold.',
      toolset: 'roles',
      authorities: ['roles.manage'],
      behavior: 'read-only',
      route: { method: 'get', path: '/authorities' },
      input: z.strictObject({}),
      output: pageOf(z.string()),
      async run(_, { caller }) {
        const { catalog } = await access.load(caller.tenant);
        return { items: [...catalog].filter((authority) => authority !== SIGNED_IN).sort(), nextCursor: null };
      },
    }),

    defineTool({
      name: 'role_create',
      description: 'Creates a role from authorities that you hold.',
      toolset: 'roles',
      authorities: ['roles.manage'],
      behavior: 'mutating',
      route: { method: 'post', path: '/roles', status: 201 },
      input: z.strictObject({ name: nameField, authorities: authoritiesField }),
      output: idOutput,
      async run(input, { caller, origin, touch }) {
        const roleId = deriveId(origin.commandId, 'role');
        await access.execute(origin, (tenant) =>
          tenant.state.roles.has(roleId)
            ? []
            : decideCreateRole(tenant, { ...input, roleId, held: caller.authorities }),
        );
        touch(roleId);
        return { id: roleId };
      },
    }),

    defineTool({
      name: 'role_update',
      description: 'Renames a role or replaces its authorities.',
      toolset: 'roles',
      authorities: ['roles.manage'],
      behavior: 'destructive',
      route: { method: 'patch', path: '/roles/{roleId}' },
      input: z.strictObject({ roleId: z.uuid(), name: nameField.optional(), authorities: authoritiesField.optional() }),
      output: idOutput,
      async preview({ roleId, name, authorities }, { caller }) {
        const role = findRole(await access.load(caller.tenant), roleId);
        const changes = [
          name && `its name to "${name}"`,
          authorities && `its authorities to: ${authorities.join(', ') || 'none'}`,
        ];
        return {
          summary: `Change the role "${role.name}": ${changes.filter(Boolean).join(' and ')}.`,
          targets: [roleId],
        };
      },
      async run(input, { caller, origin }) {
        await access.execute(origin, (tenant) => decideUpdateRole(tenant, { ...input, held: caller.authorities }));
        return { id: input.roleId };
      },
    }),

    defineTool({
      name: 'role_delete',
      description: 'Deletes a role that no user has.',
      toolset: 'roles',
      authorities: ['roles.manage'],
      behavior: 'destructive',
      route: { method: 'delete', path: '/roles/{roleId}', status: 204 },
      input: z.strictObject({ roleId: z.uuid() }),
      output: noOutput,
      async preview({ roleId }, { caller }) {
        return {
          summary: `Delete the role "${findRole(await access.load(caller.tenant), roleId).name}".`,
          targets: [roleId],
        };
      },
      async run({ roleId }, { caller, origin }) {
        await access.execute(origin, (tenant) => decideDeleteRole(tenant, { roleId, held: caller.authorities }));
        return {};
      },
    }),
  ];
}
