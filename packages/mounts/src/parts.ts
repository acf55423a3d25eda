import type { Egress } from '@bpms/egress';
import type { Core } from '@bpms/kernel';
import type { Checks } from './checks.ts';
import type { Connections } from './connections.ts';
import type { Credentials } from './credentials.ts';
import { problem } from './problems.ts';
import type { Limits } from './spec.ts';
import type { Mount, MountStore } from './store.ts';

/** What the management tools are built on. */
export interface Parts {
  core: Core;
  egress: Egress;
  store: MountStore;
  credentials: Credentials;
  connections: Connections;
  checks: Checks;
  limits: Limits;
}

export async function requireMount(store: MountStore, tenant: string, name: string): Promise<Mount> {
  const mount = await store.current(tenant, name);
  if (mount) return mount;
  throw problem('mount.not-found', 'No mount has this name.');
}
