import { randomBytes } from 'node:crypto';
import { coreProblem, defineTool, keyring, readMasterKey, RINGS, type Core, type Tool } from '@bpms/kernel';
import { z } from 'zod';

const shared = { toolset: 'controls', authorities: ['keys.manage'], sessionOnly: true, input: z.strictObject({}) };

export function masterKeyTools({ log, settings }: Core): Tool[] {
  const masterKey = readMasterKey(settings);
  const rings = RINGS.map((ring) => keyring(log, ring));
  function current(): Buffer {
    if (!masterKey) throw coreProblem('core.validation-failed', 'BPMS_AGENT_ENCRYPTION_KEY is not set.');
    return masterKey;
  }

  return [
    defineTool({
      ...shared,
      name: 'master_key_add',
      description: 'Makes a new master key that works beside the current one. It is shown only once.',
      behavior: 'mutating',
      route: { method: 'post', path: '/master-keys', status: 201 },
      output: z.object({ key: z.string() }),
      async run() {
        const next = randomBytes(32);
        for (const ring of rings) await ring.share(current(), next);
        return { key: next.toString('base64') };
      },
    }),

    defineTool({
      ...shared,
      name: 'master_key_retire',
      description:
        'Makes every master key but the one that the gateway runs on useless. Move all processes to it first.',
      behavior: 'destructive',
      route: { method: 'post', path: '/master-keys/retirement' },
      output: z.object({ retired: z.int() }),
      async run() {
        const counts = await Promise.all(rings.map((ring) => ring.retireOthers(current())));
        await log.scavenge();
        return { retired: Math.max(...counts) };
      },
    }),
  ];
}
