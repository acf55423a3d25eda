import type { AccessEvent, Account } from './access-state.ts';
import { heldAuthorities, requireHeld, type TenantAccess } from './authorities.ts';
import { findRole } from './decide-roles.ts';
import { problem } from './problems.ts';

interface AccountCommand {
  /** The authorities of whoever asks. */
  held: ReadonlySet<string>;
  userId: string;
}

export function findAccount({ state }: TenantAccess, userId: string): Account {
  const account = state.accounts.get(userId);
  if (!account) throw problem('identity.user-not-found', 'No user has this id.');
  return account;
}

/** Finds an account that holds nothing beyond what the asker holds. */
export function manageableAccount(access: TenantAccess, { held, userId }: AccountCommand): Account {
  const account = findAccount(access, userId);
  requireHeld(held, heldAuthorities(access, account.roleIds));
  return account;
}

function grantableRoles(access: TenantAccess, held: ReadonlySet<string>, roleIds: readonly string[]): string[] {
  const ids = [...new Set(roleIds)].map((id) => findRole(access, id).id);
  requireHeld(held, heldAuthorities(access, ids));
  return ids;
}

/** An administrator who has no way to sign in does not count. */
function keepAnAdministrator({ state }: TenantAccess, before: Account, after: Account): void {
  const administers = ({ disabled, passwordId, roleIds }: Account): boolean =>
    !disabled && passwordId !== undefined && roleIds.some((id) => state.roles.get(id)?.administrator);
  if (!administers(before) || administers(after)) return;
  for (const other of state.accounts.values()) if (other.id !== before.id && administers(other)) return;
  throw problem('identity.last-administrator', 'The tenant would be left with no administrator who can sign in.');
}

export function decideCreateAccount(
  access: TenantAccess,
  { held, userId, login, roleIds }: AccountCommand & { login: string; roleIds: readonly string[] },
): AccessEvent[] {
  if (access.state.accounts.has(userId)) return [];
  const granted = grantableRoles(access, held, roleIds);
  if (access.state.userIdByLogin.has(login)) throw problem('identity.email-taken', 'Another user has this email.');
  return [{ type: 'AccountCreated', userId, login, roleIds: granted }];
}

export function decideSetRoles(
  access: TenantAccess,
  command: AccountCommand & { roleIds: readonly string[] },
): AccessEvent[] {
  const account = manageableAccount(access, command);
  const roleIds = grantableRoles(access, command.held, command.roleIds);
  if (account.membership?.roleIds.some((id) => !roleIds.includes(id))) {
    throw problem('identity.managed-by-provider', "A role that comes from the user's groups cannot be removed here.");
  }
  keepAnAdministrator(access, account, { ...account, roleIds });
  return [{ type: 'AccountRolesChanged', userId: account.id, roleIds }];
}

export function decideDisable(access: TenantAccess, command: AccountCommand): AccessEvent[] {
  const account = manageableAccount(access, command);
  keepAnAdministrator(access, account, { ...account, disabled: true });
  return account.disabled ? [] : [{ type: 'AccountDisabled', userId: account.id }];
}

export function decideEnable(access: TenantAccess, command: AccountCommand): AccessEvent[] {
  const account = manageableAccount(access, command);
  return account.disabled ? [{ type: 'AccountEnabled', userId: account.id }] : [];
}
