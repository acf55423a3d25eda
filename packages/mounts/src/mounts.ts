import { createEgress } from '@bpms/egress';
import type { Identity } from '@bpms/identity';
import { background, pause, type Caller, type Core, type Feature, type Tool } from '@bpms/kernel';
import { createCalls, withheldProblem } from './calls.ts';
import { createChecks } from './checks.ts';
import { callClaims } from './claims.ts';
import { createConnections } from './connections.ts';
import { credentialTools } from './credential-tools.ts';
import { createCredentials, credentialStream } from './credentials.ts';
import { mountTools } from './mount-tools.ts';
import { requireMount } from './parts.ts';
import { servedName, servedTools } from './served-tools.ts';
import { createSignedTokens } from './signed-tokens.ts';
import { declaredTools, readLimits, type ConfiguredMount } from './spec.ts';
import { createMountStore, type Mount } from './store.ts';

const FIRST_RETRY_MS = 10;
const LAST_RETRY_MS = 60_000;
const NONE: readonly Tool[] = [];

function remember<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, make(key)).get(key)!;
}

/** Serves the tools of upstream MCP servers and OpenAPI services through the pipeline. */
export function createMounts(core: Core, { profiles, directory }: Identity): Feature {
  const egress = createEgress();
  const limits = readLimits(core.settings);
  const store = createMountStore(core);
  const credentials = createCredentials(core);
  const tokens = createSignedTokens(core, directory);
  const connections = createConnections({ egress, credentials, tokens, limits });
  const checks = createChecks(core, store, connections, limits);
  const calls = createCalls({ store, checks, connections, limits, once: callClaims(core, profiles, limits) });
  const parts = { core, egress, store, credentials, connections, checks, limits };

  const withheld = new WeakMap<Tool, Mount>();
  const toolsOf = remember(async (mount: Mount) =>
    (await servedTools(mount, calls)).map(({ tool, pin }) => (pin.withheld && withheld.set(tool, mount), tool)),
  );
  // Of two tools with one name, the first is served.
  const toolsOfAll = remember(async (mounts: readonly Mount[]) => {
    const names = new Set<string>();
    return (await Promise.all(mounts.map(toolsOf))).flat().filter(({ name }) => !names.has(name) && names.add(name));
  });

  async function list({ tenant, settings }: Pick<Caller, 'tenant' | 'settings'>): Promise<readonly Tool[]> {
    const mounts = await store.all(tenant, settings);
    if (mounts.length === 0) return NONE;
    for (const mount of mounts) checks.nudge(mount);
    return toolsOfAll(mounts);
  }

  /** An operator's mount may be called before its upstream has first answered. */
  async function findUnlisted({ tenant, settings }: Caller, name: string): Promise<Tool | undefined> {
    const mount = (await store.all(tenant, settings)).find(
      (one) =>
        one.configured && [...declaredTools(one.spec).keys()].some((tool) => servedName(one.name, tool) === name),
    );
    if (!mount || (await checks.recent(mount))) return undefined;
    return (await list({ tenant, settings: await core.access.settings(tenant) })).find((tool) => tool.name === name);
  }

  /** Tries until both the tenant and the upstream are there. */
  async function checkOnce({ tenant, name }: ConfiguredMount, signal: AbortSignal): Promise<void> {
    let isWarm = false;
    for (let waitMs = FIRST_RETRY_MS; !signal.aborted; waitMs = Math.min(waitMs * 1.2, LAST_RETRY_MS)) {
      try {
        const mount = await requireMount(store, tenant, name);
        if ((await core.access.tenants()).includes(tenant)) return void (await checks.recent(mount));
        // A first start makes its tenant last. With the libraries loaded by then, the check takes a moment.
        if (!isWarm)
          await connections.tools(mount, [...declaredTools(mount.spec).keys()]).finally(() => (isWarm = true));
      } catch {
        // A check logs its own failure.
      }
      await pause(waitMs, signal);
    }
  }

  return {
    tools: [...mountTools(parts), ...credentialTools(parts)],
    routes: [tokens.jwks],
    tenantTools: { list, findUnlisted, authorities: store.authorities },
    withhold(tool) {
      const mount = withheld.get(tool);
      return mount && withheldProblem(mount);
    },
    async *personalStreams(tenant, userId) {
      yield credentialStream(tenant, userId);
    },
    start: {
      // Stopping does not wait for an upstream either.
      'tool-executor': () =>
        background((signal) => {
          for (const entry of store.configured) void checkOnce(entry, signal);
          return Promise.resolve();
        }),
    },
  };
}
