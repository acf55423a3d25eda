import { foldText, MAX_PAGE, scanRows, searchWords, type Platform } from '@bpms/kernel';
import type { Account, Role } from './access-state.ts';
import type { AccessStore } from './access-store.ts';
import type { Profiles } from './profiles.ts';
import { usersProjection, usersTable, type UserRow } from './users-projection.ts';

/** How other features look up a tenant's people and roles. It checks no authority. */
export interface Directory {
  account(tenant: string, userId: string): Promise<Account | undefined>;
  /**
   * The accounts that a person could mean by an email or a name: never a way to sign in. The email of an account with
   * a password names it alone, since an identity provider may give anyone that email.
   */
  accountsCalled(tenant: string, emailOrName: string): Promise<Account[]>;
  roles(tenant: string): Promise<Role[]>;
  /** Names and emails by user id. Unknown and erased people are left out. */
  people(tenant: string, userIds: Iterable<string>): Promise<Map<string, UserRow>>;
}

const plainName = (name: string): string => foldText(name).replace(/\s+/g, ' ');

export function createDirectory({ views }: Platform, access: AccessStore, profiles: Profiles): Directory {
  return {
    account: async (tenant, userId) => (await access.load(tenant)).state.accounts.get(userId),
    async accountsCalled(tenant, emailOrName) {
      const { state } = await access.load(tenant);
      const local = state.accounts.get(state.userIdByLogin.get(profiles.login(tenant, emailOrName)) ?? '');
      if (local) return [local];
      const words = searchWords(emailOrName);
      if (words.length === 0) return [];
      const fits = emailOrName.includes('@')
        ? ({ email }: UserRow) => email.toLowerCase() === emailOrName.toLowerCase()
        : ({ name }: UserRow) => plainName(name) === plainName(emailOrName);
      const found: Account[] = [];
      for await (const rows of scanRows(await views.current(usersProjection), usersTable, { tenant, words }))
        found.push(...rows.filter(fits).flatMap(({ id }) => state.accounts.get(id) ?? []));
      return found.some(({ disabled }) => !disabled) ? found.filter(({ disabled }) => !disabled) : found;
    },
    roles: async (tenant) => [...(await access.load(tenant)).state.roles.values()],
    async people(tenant, userIds) {
      const ids = [...new Set(userIds)];
      const people = new Map<string, UserRow>();
      if (ids.length === 0) return people;
      const view = await views.current(usersProjection);
      for (let start = 0; start < ids.length; start += MAX_PAGE) {
        const where = { id: { in: ids.slice(start, start + MAX_PAGE) } };
        for (const row of await view.find(usersTable, { tenant, where, limit: MAX_PAGE }))
          if (row.email) people.set(row.id, row);
      }
      return people;
    },
  };
}
