import {
  aggregate,
  blobSnapshots,
  coreProblem,
  INSTALLATION,
  streamName,
  systemOrigin,
  type Access,
  type Caller,
  type Credential,
  type CredentialKind,
  type Origin,
  type Platform,
} from '@bpms/kernel';
import { evolveAccess, initialAccess, type AccessEvent, type AccessState } from './access-state.ts';
import { ANONYMOUS, judgeAnonymous, readAnonymous } from './anonymous.ts';
import { tenantAccess, type AuthorityCatalog, type TenantAccess } from './authorities.ts';
import { decodeBearer } from './bearer.ts';
import { judge, notSignedIn } from './judge.ts';

const CACHED_TENANTS = 10_000;
const TENANTS = streamName('tenants', INSTALLATION);

export interface AccessStore extends Access {
  /** The tenant as of now, from its stream and never from a projection. */
  load(tenant: string): Promise<TenantAccess & { revision: number }>;
  /** The tenant as it was at a time, in Unix milliseconds. It folds the stream from its start. */
  loadAt(tenant: string, time: number): Promise<TenantAccess>;
  execute(origin: Origin, decide: (access: TenantAccess) => readonly AccessEvent[]): Promise<TenantAccess>;
  register(tenant: string): Promise<void>;
  /** Names what turns a bearer token of another issuer into an `oidc` credential, or rejects. */
  trustForeignTokens(verify: (bearer: string) => Promise<Credential>): void;
}

export function createAccessStore(platform: Platform, catalog: AuthorityCatalog): AccessStore {
  const streams = aggregate<AccessState, AccessEvent>(platform.log, {
    initial: initialAccess,
    evolve: evolveAccess,
    cache: { max: CACHED_TENANTS },
    snapshots: blobSnapshots(platform, 'access-1', (state: AccessState) => ({ ...state, derived: new Map() })),
  });
  const registry = aggregate<Set<string>, { type: 'TenantRegistered'; tenant: string }>(platform.log, {
    initial: () => new Set(),
    evolve: (tenants, { tenant }) => tenants.add(tenant),
    cache: { max: 1 },
  });

  const load: AccessStore['load'] = async (tenant) => {
    const { state, revision } = await streams.load(streamName('access', tenant)).catch((cause: unknown) => {
      throw coreProblem('core.unavailable', 'Access cannot be checked right now.', { cause, retryAfterSeconds: 1 });
    });
    return { state, revision, catalog: tenantAccess(tenant, state, catalog).catalog };
  };

  const execute: AccessStore['execute'] = async (origin, decide) => {
    const view = (state: AccessState): TenantAccess => tenantAccess(origin.tenant, state, catalog);
    return view(await streams.execute(streamName('access', origin.tenant), origin, (state) => decide(view(state))));
  };

  const anonymous = readAnonymous(platform.settings);
  let verifyForeign: ((bearer: string) => Promise<Credential>) | undefined;

  async function resolve(credential: Credential): Promise<Caller> {
    const access = await load(credential.tenant);
    return credential.kind === 'anonymous'
      ? judgeAnonymous(access, credential, anonymous)
      : judge(access, credential, Date.now());
  }

  function credentialOf(
    bearer: string | undefined,
    kinds: readonly CredentialKind[],
  ): Credential | Promise<Credential> | undefined {
    if (bearer === undefined)
      return anonymous && kinds.includes('anonymous') ? { ...ANONYMOUS, tenant: anonymous.tenant } : undefined;
    return decodeBearer(platform.keys, bearer, kinds) ?? (kinds.includes('oidc') ? verifyForeign?.(bearer) : undefined);
  }

  return {
    load,
    async loadAt(tenant, time) {
      let passed = false;
      const past = aggregate<AccessState, AccessEvent>(platform.log, {
        initial: initialAccess,
        evolve(state, event, recorded) {
          passed ||= recorded.meta.time > time;
          return passed ? state : evolveAccess(state, event, recorded);
        },
      });
      return tenantAccess(tenant, (await past.load(streamName('access', tenant))).state, catalog);
    },
    execute,
    resolve,
    async authenticate(bearer, kinds) {
      const credential = await credentialOf(bearer, kinds);
      if (!credential) throw notSignedIn();
      return resolve(credential);
    },
    trustForeignTokens: (verify) => void (verifyForeign = verify),
    settings: async (tenant) => (await load(tenant)).state.settings,
    async changeSetting<T>(origin: Origin, key: string, change: (current: T | undefined) => T | undefined) {
      await execute(origin, ({ state }) => {
        const current = state.settings.get(key) as T | undefined;
        const value = change(current);
        return value === current ? [] : [{ type: 'SettingChanged', key, value }];
      });
    },
    tenants: async () => [...(await registry.load(TENANTS)).state],
    async register(tenant) {
      await registry.execute(TENANTS, systemOrigin(INSTALLATION), (tenants) =>
        tenants.has(tenant) ? [] : [{ type: 'TenantRegistered', tenant }],
      );
    },
  };
}
