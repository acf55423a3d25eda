import { randomUUID } from 'node:crypto';
import {
  coreProblem,
  isProblem,
  readContent,
  streamName,
  writeContent,
  type Core,
  type Origin,
  type TenantSettings,
} from '@bpms/kernel';
import { LRUCache } from 'lru-cache';
import { digest, type Definition } from './definition.ts';
import { authoritiesOf, configuredMounts, type ConfiguredMount, type Spec } from './spec.ts';

const OWN = 'mounts';
const CONFIGURED = 'configured-mounts';
const CACHED_VERSIONS = 1000;
const NONE: readonly Mount[] = [];

/** A definition as it was accepted. `changed` lasts until someone accepts again, `missing` until the tool is back. */
export interface Pin extends Definition {
  withheld?: 'changed' | 'missing';
}

/** One version of a mount. It never changes, so whatever is derived from it can be kept with it. */
export interface Mount {
  tenant: string;
  name: string;
  /** Undefined until it is first saved. */
  version?: string;
  spec: Spec;
  /** Names the type and URL. Accepted definitions and credentials hold for one source only. */
  source: string;
  pins: readonly Pin[];
  sealedCredential?: string;
  configured?: ConfiguredMount;
}

/** All that the tenant's access stream holds of a mount. The rest is in the version's own stream. */
interface Pointer {
  name: string;
  version: string;
  authorities: string[];
}

type Content = Pick<Mount, 'source' | 'pins' | 'sealedCredential'> & { spec?: Spec };

export interface MountStore {
  configured: readonly ConfiguredMount[];
  /** The operator's first. For the same settings it is the same promise. */
  all(tenant: string, settings: TenantSettings): Promise<readonly Mount[]>;
  current(tenant: string, name: string): Promise<Mount | undefined>;
  authorities(tenant: string, settings: TenantSettings): string[];
  /** Replaces `mount.version`. Rejects with `core.stream-conflict` if that is no longer the current one. */
  save(origin: Origin, mount: Mount): Promise<void>;
  remove(origin: Origin, mount: Mount): Promise<void>;
}

export const sourceOf = ({ type, url }: Pick<Spec, 'type' | 'url'>): string => digest(`${type} ${url}`);

const pointersIn = (settings: TenantSettings, key: string): Pointer[] => (settings.get(key) ?? []) as Pointer[];

export function createMountStore({ log, access, settings: file }: Core): MountStore {
  const configured = configuredMounts(file);
  const configuredFor = (tenant: string): ConfiguredMount[] => configured.filter((entry) => entry.tenant === tenant);
  const streamOf = (tenant: string, version: string): string => streamName('mount', tenant, version);
  const versions = new LRUCache<string, Promise<Mount>>({ max: CACHED_VERSIONS });
  const bySettings = new WeakMap<TenantSettings, Promise<readonly Mount[]>>();

  async function read(tenant: string, name: string, version?: string, entry?: ConfiguredMount): Promise<Mount> {
    const content = version ? await readContent<Content>(log, streamOf(tenant, version)) : undefined;
    const spec = entry?.spec ?? content!.spec!;
    const source = sourceOf(spec);
    const pins = content?.source === source ? content.pins : [];
    return {
      tenant,
      name,
      version,
      spec,
      source,
      pins,
      sealedCredential: content?.sealedCredential,
      configured: entry,
    };
  }

  function cached(...[tenant, name, version, entry]: Parameters<typeof read>): Promise<Mount> {
    const key = [tenant, name, version].join(':');
    const mount = versions.get(key) ?? read(tenant, name, version, entry);
    versions.set(key, mount);
    mount.catch(() => versions.delete(key));
    return mount;
  }

  async function load(tenant: string, settings: TenantSettings): Promise<readonly Mount[]> {
    const entries = configuredFor(tenant);
    const own = pointersIn(settings, OWN).filter(({ name }) => !entries.some((entry) => entry.name === name));
    if (entries.length + own.length === 0) return NONE;
    const versionOf = ({ name }: ConfiguredMount): string | undefined =>
      pointersIn(settings, CONFIGURED).find((pointer) => pointer.name === name)?.version;
    try {
      return await Promise.all([
        ...entries.map((entry) => cached(tenant, entry.name, versionOf(entry), entry)),
        ...own.map(({ name, version }) => cached(tenant, name, version)),
      ]);
    } catch (error) {
      bySettings.delete(settings);
      // A version is erased once it has been replaced, which may be since these settings were read.
      const newer = isProblem(error, 'core.stream-erased') ? await access.settings(tenant) : settings;
      if (newer === settings) throw error;
      return all(tenant, newer);
    }
  }

  function all(tenant: string, settings: TenantSettings): Promise<readonly Mount[]> {
    const known = bySettings.get(settings);
    if (known) return known;
    const mounts = load(tenant, settings);
    bySettings.set(settings, mounts);
    return mounts;
  }

  async function point(origin: Origin, mount: Mount, next?: Pointer): Promise<void> {
    const { tenant, name } = mount;
    const key = mount.configured ? CONFIGURED : OWN;
    let isStale = false;
    await access.changeSetting<Pointer[]>(origin, key, (pointers = []) => {
      isStale = pointers.find((pointer) => pointer.name === name)?.version !== mount.version;
      if (isStale) return pointers.length > 0 ? pointers : undefined;
      const changed = [...pointers.filter((pointer) => pointer.name !== name), ...(next ? [next] : [])];
      return changed.length > 0 ? changed.sort((a, b) => a.name.localeCompare(b.name)) : undefined;
    });
    // A version that nothing points to may hold a sealed secret.
    const kept = pointersIn(await access.settings(tenant), key).map(({ version }) => version);
    for (const version of [mount.version, next?.version])
      if (version && !kept.includes(version)) await log.erase(streamOf(tenant, version));
    if (isStale) throw coreProblem('core.stream-conflict', 'The mount has just been changed. Try again.');
  }

  return {
    configured,
    all,
    current: async (tenant, name) =>
      (await all(tenant, await access.settings(tenant))).find((mount) => mount.name === name),
    authorities: (tenant, settings) => [
      ...configuredFor(tenant).flatMap(({ spec }) => authoritiesOf(spec)),
      ...pointersIn(settings, OWN).flatMap(({ authorities }) => authorities),
    ],
    async save(origin, mount) {
      const { tenant, name, source, pins, sealedCredential } = mount;
      const spec = mount.configured ? undefined : mount.spec;
      const version = randomUUID();
      await writeContent(log, streamOf(tenant, version), origin, {
        spec,
        source,
        pins,
        sealedCredential,
      } satisfies Content);
      await point(origin, mount, { name, version, authorities: spec ? authoritiesOf(spec) : [] });
    },
    remove: (origin, mount) => point(origin, mount),
  };
}
