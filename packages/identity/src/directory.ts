import { MAX_PAGE, type Platform } from '@bpms/kernel';
import type { Account, Role } from './access-state.ts';
import type { AccessStore } from './access-store.ts';
import type { Profiles } from './profiles.ts';
import { usersProjection, usersTable, type UserRow } from './users-projection.ts';

/** How other features look up a tenant's people and roles. It checks no authority. */
export interface Directory {
  account(tenant: string, userId: string): Promise<Account | undefined>;
  accountByEmail(tenant: string, email: string): Promise<Account | undefined>;
  roles(tenant: string): Promise<Role[]>;
  /** Names and emails by user id. Unknown and erased people are left out. */
  people(tenant: string, userIds: Iterable<string>): Promise<Map<string, UserRow>>;
}

export function createDirectory({ views }: Platform, access: AccessStore, profiles: Profiles): Directory {
  return {
    account: async (tenant, userId) => (await access.load(tenant)).state.accounts.get(userId),
    async accountByEmail(tenant, email) {
      const { state } = await access.load(tenant);
      return state.accounts.get(state.userIdByLogin.get(profiles.login(tenant, email)) ?? '');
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
