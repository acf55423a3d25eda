import { randomUUID } from 'node:crypto';
import { DEFAULT_TENANT, defineTool, deriveId, pageOf, type Origin, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import type { AccessEvent } from './access-state.ts';
import { emailField, nameField, tenantField } from './fields.ts';
import type { IdentityParts } from './parts.ts';
import { generatePassword, newPassword } from './passwords.ts';
import { problem } from './problems.ts';
import { storeHash } from './store-hash.ts';

interface NewTenant {
  name: string;
  email: string;
  password: string;
  mustChangePassword: boolean;
}

/** Creates a tenant with its first administrator in one append. Undefined if another command created it first. */
async function createTenant(
  parts: IdentityParts,
  origin: Origin & { commandId: string },
  { name, email, password, mustChangePassword }: NewTenant,
): Promise<{ userId: string } | undefined> {
  const { access, profiles } = parts;
  const { tenant } = origin;
  const [userId, roleId] = [deriveId(origin.commandId, 'user'), deriveId(origin.commandId, 'role')];
  let { state } = await access.load(tenant);
  if (state.name === undefined) {
    await access.register(tenant);
    await profiles.create({ ...origin, commandId: undefined }, userId, { email, name: 'Administrator' });
    const passwordId = await storeHash(parts, origin, userId, password);
    const events: AccessEvent[] = [
      { type: 'TenantCreated', name },
      { type: 'RoleDefined', roleId, name: 'Administrator', authorities: [], administrator: true },
      { type: 'AccountCreated', userId, login: profiles.login(tenant, email), roleIds: [roleId] },
      { type: mustChangePassword ? 'PasswordReset' : 'PasswordChanged', userId, passwordId },
    ];
    ({ state } = await access.execute(origin, (current) => (current.state.name === undefined ? events : [])));
    if (!state.accounts.has(userId)) await profiles.erase(tenant, userId);
  }
  return state.accounts.has(userId) ? { userId } : undefined;
}

/** Sets up a new installation. Only the replica that wins gets a result, with the password if it was generated. */
export type SetUp = () => Promise<{ email: string; generatedPassword?: string } | undefined>;

export function installationSetUp(parts: IdentityParts): SetUp {
  const email = parts.settings.env('BPMS_ADMIN_EMAIL', emailField.default('admin@localhost'));
  const given = parts.settings.env('BPMS_ADMIN_PASSWORD', newPassword.optional());

  return async () => {
    const password = given ?? generatePassword();
    const origin = { tenant: DEFAULT_TENANT, surface: 'system', commandId: randomUUID() } as const;
    const created = await createTenant(parts, origin, { name: 'Default', email, password, mustChangePassword: !given });
    return created && { email, generatedPassword: given ? undefined : password };
  };
}

export function tenantTools(parts: IdentityParts): Tool[] {
  const { access } = parts;
  const shared = { toolset: 'tenants', authorities: ['tenants.manage'] };

  return [
    defineTool({
      ...shared,
      name: 'tenant_create',
      description: 'Creates a tenant and its first administrator, who must change the password.',
      behavior: 'mutating',
      sessionOnly: true,
      route: { method: 'post', path: '/tenants', status: 201 },
      input: z.strictObject({
        id: tenantField,
        name: nameField.optional(),
        adminEmail: emailField,
        adminPassword: newPassword,
      }),
      output: z.object({ id: z.string(), adminUserId: z.string() }),
      async run({ id, name = id, adminEmail: email, adminPassword: password }, { origin, touch }) {
        const created = await createTenant(
          parts,
          { ...origin, tenant: id },
          { name, email, password, mustChangePassword: true },
        );
        if (!created) throw problem('identity.tenant-exists', 'Another tenant has this id.');
        touch(id);
        return { id, adminUserId: created.userId };
      },
    }),

    defineTool({
      ...shared,
      name: 'tenant_list',
      description: "Lists the installation's tenants.",
      behavior: 'read-only',
      route: { method: 'get', path: '/tenants' },
      input: z.strictObject({}),
      output: pageOf(z.object({ id: z.string(), name: z.string(), users: z.int() })),
      async run() {
        const items = [];
        for (const id of await access.tenants()) {
          const { name, accounts } = (await access.load(id)).state;
          if (name !== undefined) items.push({ id, name, users: accounts.size });
        }
        return { items, nextCursor: null };
      },
    }),
  ];
}
