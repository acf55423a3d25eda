import { isDeepStrictEqual } from 'node:util';
import type { AccessEvent } from './access-state.ts';
import type { TenantAccess } from './authorities.ts';
import { rolesCalled } from './decide-roles.ts';

export interface FollowGroups {
  login: string;
  /** The id that the account gets if the login has none yet. */
  newUserId: string;
  groups: readonly string[];
  /** The names or ids of the roles that these groups map to. */
  roles: readonly string[];
  asOf: number;
}

/** Creates the account, or brings its roles in line with its groups. Roles that were given by hand stay. */
export function decideMembership(access: TenantAccess, command: FollowGroups): AccessEvent[] {
  const { login, asOf } = command;
  const userId = access.state.userIdByLogin.get(login) ?? command.newUserId;
  const account = access.state.accounts.get(userId);
  const groups = [...new Set(command.groups)].sort();
  const roleIds = rolesCalled(access, command.roles);
  const changed: AccessEvent = { type: 'AccountGroupsChanged', userId, groups, roleIds, asOf };
  if (!account) return [{ type: 'AccountCreated', userId, login, roleIds }, changed];

  const before = account.membership;
  // An older token that is still valid must not bring back a group that a newer one has lost.
  if (!before || account.disabled || asOf < before.asOf) return [];
  if (isDeepStrictEqual([groups, roleIds], [before.groups, before.roleIds])) return [];
  const byHand = account.roleIds.filter((id) => !before.roleIds.includes(id));
  return [{ type: 'AccountRolesChanged', userId, roleIds: [...new Set([...byHand, ...roleIds])] }, changed];
}
