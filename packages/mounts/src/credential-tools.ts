import { coreProblem, defineTool, pageOf, SIGNED_IN, type Tool, type ToolContext } from '@bpms/kernel';
import { z } from 'zod';
import { requireMount, type Parts } from './parts.ts';
import { credentialFields, mountName, type UpstreamCredential } from './spec.ts';

const shared = { toolset: 'account', authorities: [SIGNED_IN], sessionOnly: true };
const PATH = '/account/mount-credentials';

export function credentialTools({ store, credentials }: Parts): Tool[] {
  async function replace(
    { caller, origin }: ToolContext,
    name: string,
    own?: UpstreamCredential,
  ): Promise<Record<string, never>> {
    const mount = await requireMount(store, caller.tenant, name);
    if (own && mount.spec.auth !== 'per-user')
      throw coreProblem('core.validation-failed', 'This mount takes no credential per user.');
    await credentials.setOwn(origin, mount, caller.userId, own);
    return {};
  }

  return [
    defineTool({
      ...shared,
      name: 'mount_credential_list',
      description: 'Lists the mounts that need a credential of your own, and whether you have stored one.',
      behavior: 'read-only',
      route: { method: 'get', path: PATH },
      input: z.strictObject({}),
      output: pageOf(z.object({ name: z.string(), url: z.string(), isSet: z.boolean() })),
      async run(_, { caller: { tenant, userId, settings } }) {
        const mounts = (await store.all(tenant, settings)).filter(({ spec }) => spec.auth === 'per-user');
        const items = mounts.map(async (mount) => ({
          name: mount.name,
          url: new URL(mount.spec.url).origin,
          isSet: await credentials.hasOwn(mount, userId),
        }));
        return { items: await Promise.all(items), nextCursor: null };
      },
    }),
    defineTool({
      ...shared,
      name: 'mount_credential_set',
      description: 'Stores your own credential for a mount.',
      behavior: 'mutating',
      route: { method: 'put', path: `${PATH}/{name}`, status: 204 },
      input: z.strictObject({ name: mountName, ...credentialFields }),
      output: z.object({}),
      run: ({ name, ...own }, context) => replace(context, name, own),
    }),
    defineTool({
      ...shared,
      name: 'mount_credential_clear',
      description: 'Removes your own credential for a mount.',
      behavior: 'mutating',
      route: { method: 'delete', path: `${PATH}/{name}`, status: 204 },
      input: z.strictObject({ name: mountName }),
      output: z.object({}),
      run: ({ name }, context) => replace(context, name),
    }),
  ];
}
