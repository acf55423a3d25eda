import type { Account, Directory } from '@bpms/identity';
import type { Caller } from '@bpms/kernel';
import { z } from 'zod';
import { problem } from './problems.ts';
import { spellingKey, text } from './text.ts';

const ME = 'me';

export const userInput = text(320).describe('A user\'s id, email or name, or "me".');
export const roleInput = text(200).describe("A role's id or name.");

export interface Names {
  /** The name of a user or role. The id stands in for one that has been erased or deleted. */
  of(id: string): string;
}

/** Users and roles, from the ways that callers name them. One that does not exist is `assignee.not-found`. */
export interface People {
  /** The id of an enabled user. By default the caller's. */
  assignee(caller: Caller, user: string | undefined): Promise<string>;
  /** A user's id, or `me`, which `whoIs` settles when a saved filter is used. */
  pinUser(tenant: string, user: string | undefined): Promise<string | undefined>;
  pinRole(tenant: string, role: string | undefined): Promise<string | undefined>;
  names(tenant: string, ids: readonly (string | null | undefined)[]): Promise<Names>;
}

export const whoIs = (pinned: string | undefined, caller: Caller): string | undefined =>
  pinned === ME ? caller.userId : pinned;

export function createPeople(directory: Directory): People {
  async function accountOf(tenant: string, user: string): Promise<Account> {
    const [account, namesake] = z.regexes.guid.test(user)
      ? [await directory.account(tenant, user.toLowerCase())]
      : await directory.accountsCalled(tenant, user);
    if (!account) throw problem('assignee.not-found', `No user has the id, email or name "${user}".`);
    if (namesake)
      throw problem(
        'assignee.ambiguous',
        `Several users are called "${user}". Give an email that only one has, or an id.`,
      );
    return account;
  }

  return {
    async assignee(caller, user) {
      if (!user || user.toLowerCase() === ME) return caller.userId;
      const { id, disabled } = await accountOf(caller.tenant, user);
      if (disabled) throw problem('assignee.disabled', `The user "${user}" is disabled.`);
      return id;
    },

    async pinUser(tenant, user) {
      if (!user) return undefined;
      return user.toLowerCase() === ME ? ME : (await accountOf(tenant, user)).id;
    },

    async pinRole(tenant, role) {
      if (!role) return undefined;
      const roles = await directory.roles(tenant);
      const found =
        roles.find(({ id, name }) => id === role.toLowerCase() || name === role) ??
        roles.find(({ name }) => spellingKey(name) === spellingKey(role));
      if (!found) throw problem('assignee.not-found', `No role has the id or name "${role}".`);
      return found.id;
    },

    async names(tenant, ids) {
      const wanted = ids.filter((id) => typeof id === 'string');
      const [users, roles] = await Promise.all([directory.people(tenant, wanted), directory.roles(tenant)]);
      const roleNames = new Map(roles.map(({ id, name }) => [id, name]));
      return { of: (id) => users.get(id)?.name ?? roleNames.get(id) ?? id };
    },
  };
}
