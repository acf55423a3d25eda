import { randomBytes } from 'node:crypto';
import { aggregate, erasable, expiringCache, ifErased, streamName, type Origin, type Platform } from '@bpms/kernel';

/** The events of a person's erasable stream. A password counts only once the access stream names it. */
export type ProfileEvent =
  | { type: 'ProfileCreated'; email: string; name: string; personKey: string }
  | { type: 'ProfileRenamed'; email: string; name: string }
  | { type: 'PasswordHashed'; passwordId: string; hash: string }
  | { type: 'TokenNamed'; tokenId: string; name: string };

export interface Profile {
  email: string;
  name: string;
  personKey?: string;
  hashes: Map<string, string>;
  tokenNames: Map<string, string>;
}

export interface Profiles {
  /** Blank for a person who was erased. */
  load(tenant: string, userId: string): Promise<Profile>;
  create(origin: Origin, userId: string, person: { email: string; name: string }): Promise<void>;
  add(origin: Origin, userId: string, event: ProfileEvent): Promise<void>;
  erase(tenant: string, userId: string): Promise<void>;
  /** The key under which audit records digest this person's text. Erasure destroys it. */
  personKey(tenant: string, userId: string): Promise<Buffer | undefined>;
  /** Stands for an email in the access stream. */
  login(tenant: string, email: string): string;
}

const blank = (): Profile => ({ email: '', name: '', hashes: new Map(), tokenNames: new Map() });

function evolve(profile: Profile, event: ProfileEvent): Profile {
  if (event.type === 'ProfileCreated')
    return { ...profile, email: event.email, name: event.name, personKey: event.personKey };
  if (event.type === 'ProfileRenamed') return { ...profile, email: event.email, name: event.name };
  if (event.type === 'PasswordHashed') profile.hashes.set(event.passwordId, event.hash);
  if (event.type === 'TokenNamed') profile.tokenNames.set(event.tokenId, event.name);
  return profile;
}

export const profileStream = (tenant: string, userId: string): string => streamName('profile', tenant, userId);

export function createProfiles({ log, keys }: Platform): Profiles {
  const streams = aggregate(log, { initial: blank, evolve });
  const personKeys = erasable(log, expiringCache<Buffer>({ max: 10_000, ttl: 60_000 }));

  const load: Profiles['load'] = (tenant, userId) =>
    streams.load(profileStream(tenant, userId)).then(({ state }) => state, ifErased(blank));

  return {
    load,
    async create(origin, userId, { email, name }) {
      const personKey = randomBytes(32).toString('base64url');
      await streams.execute(profileStream(origin.tenant, userId), origin, (profile) =>
        profile.personKey ? [] : [{ type: 'ProfileCreated', email, name, personKey }],
      );
    },
    async add(origin, userId, event) {
      await streams.execute(profileStream(origin.tenant, userId), origin, () => [event]);
    },
    async erase(tenant, userId) {
      await log.erase(profileStream(tenant, userId));
      personKeys.delete(profileStream(tenant, userId));
    },
    async personKey(tenant, userId) {
      const stream = profileStream(tenant, userId);
      const cached = personKeys.get(stream);
      if (cached) return cached;
      const { personKey } = await load(tenant, userId);
      const key = personKey ? Buffer.from(personKey, 'base64url') : undefined;
      personKeys.set(stream, key);
      return key;
    },
    login: (tenant, email) => keys.sign('login', `${tenant}:${email.trim().toLowerCase()}`),
  };
}
