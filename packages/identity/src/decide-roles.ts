import type { AccessEvent, Role } from './access-state.ts';
import { requireGrantable, requireHeld, type TenantAccess } from './authorities.ts';
import { problem } from './problems.ts';

interface RoleCommand {
  /** The authorities of whoever asks. */
  held: ReadonlySet<string>;
  roleId: string;
}

export function findRole({ state }: TenantAccess, roleId: string): Role {
  const role = state.roles.get(roleId);
  if (!role) throw problem('identity.role-not-found', `No role has the id ${roleId}.`);
  return role;
}

/** The ids of the roles that the configuration means by these names or ids. One that is missing gives nothing. */
export function rolesCalled({ state }: TenantAccess, names: readonly string[]): string[] {
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  return [...state.roles.values()].flatMap(({ id, name }) =>
    wanted.has(id) || wanted.has(name.toLowerCase()) ? id : [],
  );
}

function changeableRole(access: TenantAccess, { held, roleId }: RoleCommand): Role {
  const role = findRole(access, roleId);
  if (role.administrator)
    throw problem('identity.role-built-in', `The role ${role.name} cannot be changed or deleted.`);
  requireHeld(
    held,
    role.authorities.filter((authority) => access.catalog.has(authority)),
  );
  return role;
}

export function decideCreateRole(
  access: TenantAccess,
  { held, roleId, name, authorities }: RoleCommand & { name: string; authorities: readonly string[] },
): AccessEvent[] {
  requireGrantable(access, held, authorities);
  for (const other of access.state.roles.values()) {
    if (other.id !== roleId && other.name.toLowerCase() === name.toLowerCase()) {
      throw problem('identity.role-name-taken', 'Another role has this name.');
    }
  }
  return [{ type: 'RoleDefined', roleId, name, authorities: [...new Set(authorities)] }];
}

export function decideUpdateRole(
  access: TenantAccess,
  command: RoleCommand & { name?: string; authorities?: readonly string[] },
): AccessEvent[] {
  const role = changeableRole(access, command);
  const authorities = command.authorities ?? role.authorities.filter((authority) => access.catalog.has(authority));
  return decideCreateRole(access, { ...command, name: command.name ?? role.name, authorities });
}

export function decideDeleteRole(access: TenantAccess, command: RoleCommand): AccessEvent[] {
  const { id: roleId } = changeableRole(access, command);
  for (const account of access.state.accounts.values()) {
    if (account.roleIds.includes(roleId)) throw problem('identity.role-in-use', 'Take this role from its users first.');
  }
  return [{ type: 'RoleDeleted', roleId }];
}
