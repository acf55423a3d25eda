import { aggregate, streamName, type Core, type Origin } from '@bpms/kernel';
import type { UpstreamCredential } from './spec.ts';
import type { Mount } from './store.ts';

type MountCredentialChanged = { type: 'MountCredentialChanged'; key: string; sealed: string | null };
type Place = Pick<Mount, 'tenant' | 'name' | 'source'>;

export const credentialStream = (tenant: string, userId: string): string => streamName('mountkey', tenant, userId);

/** A sealed credential opens only for the URL that it was given for, so repointing a mount cannot divert it. */
export interface Credentials {
  sealShared(mount: Place, credential: UpstreamCredential): Promise<string>;
  shared(mount: Mount): Promise<UpstreamCredential | undefined>;
  setOwn(origin: Origin, mount: Place, userId: string, credential: UpstreamCredential | undefined): Promise<void>;
  hasOwn(mount: Place, userId: string): Promise<boolean>;
  own(mount: Place, userId: string): Promise<UpstreamCredential | undefined>;
}

export function createCredentials({ log, vault }: Core): Credentials {
  const people = aggregate<Map<string, string | null>, MountCredentialChanged>(log, {
    initial: () => new Map(),
    evolve: (state, { key, sealed }) => state.set(key, sealed),
    cache: { max: 10_000 },
  });
  const keyOf = ({ name, source }: Place): string => `${name}:${source}`;
  const contextOf = (mount: Place, userId = ''): string => `mount:${mount.tenant}:${keyOf(mount)}:${userId}`;
  const seal = (mount: Place, credential: UpstreamCredential, userId?: string): Promise<string> =>
    vault.seal(contextOf(mount, userId), JSON.stringify(credential));
  const open = async (
    mount: Place,
    sealed?: string | null,
    userId?: string,
  ): Promise<UpstreamCredential | undefined> =>
    sealed ? (JSON.parse(await vault.open(contextOf(mount, userId), sealed)) as UpstreamCredential) : undefined;
  const sealedOwn = async (mount: Place, userId: string): Promise<string | null | undefined> =>
    (await people.load(credentialStream(mount.tenant, userId))).state.get(keyOf(mount));

  return {
    sealShared: seal,
    shared: async (mount) => mount.configured?.credential ?? open(mount, mount.sealedCredential),
    async setOwn(origin, mount, userId, credential) {
      const sealed = credential ? await seal(mount, credential, userId) : null;
      await people.execute(credentialStream(mount.tenant, userId), origin, () => [
        { type: 'MountCredentialChanged', key: keyOf(mount), sealed },
      ]);
    },
    hasOwn: async (mount, userId) => !!(await sealedOwn(mount, userId)),
    own: async (mount, userId) => open(mount, await sealedOwn(mount, userId), userId),
  };
}
