import { randomUUID } from 'node:crypto';
import { keyedQueue, systemOrigin, type Core, type Credential } from '@bpms/kernel';
import type { AccessStore } from './access-store.ts';
import { decideMembership, type FollowGroups } from './decide-membership.ts';
import { notSignedIn } from './judge.ts';
import type { Profiles } from './profiles.ts';

/** Someone as an identity provider describes them. */
export interface ExternalPerson extends Pick<FollowGroups, 'groups' | 'roles' | 'asOf'> {
  tenant: string;
  issuer: string;
  subject: string;
  /** It plays no part in signing in. */
  email: string;
  name: string;
}

export interface ExternalAccounts {
  /** The person's account, created or brought in line with their groups first. It may be disabled. */
  admit(person: ExternalPerson): Promise<Pick<Credential, 'tenant' | 'userId' | 'issuedAt'>>;
  /** Takes over the person's present name and email. */
  describe(userId: string, person: ExternalPerson): Promise<void>;
}

export function externalAccounts({ keys, audit }: Core, access: AccessStore, profiles: Profiles): ExternalAccounts {
  const inTurn = keyedQueue();

  async function follow(person: ExternalPerson, command: FollowGroups): Promise<void> {
    const { tenant } = person;
    const { login, newUserId } = command;
    const before = await access.load(tenant);
    if (decideMembership(before, command).length === 0) return;

    const known = before.state.userIdByLogin.get(login);
    const origin = systemOrigin(tenant);
    const tool = known ? 'user_follow_groups' : 'user_provision';
    const entry = { ...origin, actor: known ?? newUserId, tool, commandId: randomUUID() };
    await audit.record({ ...entry, outcome: 'started', targets: [known ?? newUserId] });
    if (!known) await profiles.create(origin, newUserId, person);
    const { state } = await access.execute(origin, (current) => {
      if (known && !current.state.accounts.has(known)) throw notSignedIn();
      return decideMembership(current, command);
    });
    const userId = state.userIdByLogin.get(login) ?? newUserId;
    // Another replica created the account first.
    if (!known && userId !== newUserId) await profiles.erase(tenant, newUserId);
    await audit.record({
      ...entry,
      outcome: 'succeeded',
      targets: [userId, ...(state.accounts.get(userId)?.roleIds ?? [])],
    });
  }

  return {
    async admit(person) {
      const { tenant, issuer, subject } = person;
      const login = keys.sign('external-login', JSON.stringify([tenant, issuer, subject]));
      // The id is random, so that someone who was erased and comes back has a new account.
      const command = { ...person, login, newUserId: randomUUID() };
      let current = await access.load(tenant);
      if (current.state.name === undefined) throw notSignedIn();
      if (decideMembership(current, command).length > 0) {
        await inTurn(login, () => follow(person, command));
        current = await access.load(tenant);
      }
      const userId = current.state.userIdByLogin.get(login);
      if (!userId) throw notSignedIn();
      return { tenant, userId, issuedAt: current.revision };
    },

    async describe(userId, { tenant, email, name }) {
      const profile = await profiles.load(tenant, userId);
      if (profile.email === email && profile.name === name) return;
      await profiles.add(systemOrigin(tenant), userId, { type: 'ProfileRenamed', email, name });
    },
  };
}
