import { createHmac } from 'node:crypto';
import { aggregate, defineTool, HOUR_MS, streamName, type Platform, type Tool } from '@bpms/kernel';
import { z } from 'zod';

type SecretRotated = { type: 'WebhookSecretRotated'; overlapEnd: number };

/** When each earlier secret stops signing. The current one has the next index. */
type Retirements = number[];

export interface Secrets {
  tools: Tool[];
  /** The three headers of Standard Webhooks, with a signature for each secret that is in force. */
  sign(tenant: string, id: string, body: string): Promise<Record<string, string>>;
}

/** A secret derives from the installation's keys and its number, so no store holds one. */
export function createSecrets({ log, keys }: Pick<Platform, 'log' | 'keys'>): Secrets {
  const rotations = aggregate<Retirements, SecretRotated>(log, {
    initial: () => [],
    evolve: (earlier, { overlapEnd }) => [...earlier.map((end) => Math.min(end, overlapEnd)), overlapEnd],
  });
  const streamOf = (tenant: string): string => streamName('webhooksecret', tenant);
  const keyOf = (tenant: string, index: number): Buffer =>
    Buffer.from(keys.sign('webhook', `${tenant}:${index}`), 'base64url');
  const shown = (tenant: string, { length }: Retirements): { secret: string } => ({
    secret: `whsec_${keyOf(tenant, length).toString('base64')}`,
  });
  const shared = {
    toolset: 'webhooks',
    authorities: ['webhooks.manage'],
    sessionOnly: true,
    output: z.object({ secret: z.string() }),
  };

  return {
    async sign(tenant, id, body) {
      const { state } = await rotations.load(streamOf(tenant));
      const now = Date.now();
      const timestamp = String(Math.floor(now / 1000));
      const signatures = [...state, Infinity].flatMap((end, index) =>
        end > now
          ? `v1,${createHmac('sha256', keyOf(tenant, index)).update(`${id}.${timestamp}.${body}`).digest('base64')}`
          : [],
      );
      return { 'webhook-id': id, 'webhook-timestamp': timestamp, 'webhook-signature': signatures.join(' ') };
    },

    tools: [
      defineTool({
        ...shared,
        name: 'webhook_secret_get',
        description: "Shows the secret that signs the workspace's webhooks.",
        behavior: 'read-only',
        route: { method: 'get', path: '/webhooks/secret' },
        input: z.strictObject({}),
        run: async (_, { caller: { tenant } }) => shown(tenant, (await rotations.load(streamOf(tenant))).state),
      }),
      defineTool({
        ...shared,
        name: 'webhook_secret_rotate',
        description: "Replaces the secret that signs the workspace's webhooks.",
        behavior: 'destructive',
        route: { method: 'post', path: '/webhooks/secret/rotation' },
        input: z.strictObject({
          overlapHours: z.number().min(0).max(720).default(24).describe('How long earlier secrets sign too.'),
        }),
        async run({ overlapHours }, { origin }) {
          const overlapEnd = overlapHours > 0 ? Date.now() + overlapHours * HOUR_MS : 0;
          const rotated = { type: 'WebhookSecretRotated', overlapEnd } as const;
          return shown(origin.tenant, await rotations.execute(streamOf(origin.tenant), origin, () => [rotated]));
        },
      }),
    ],
  };
}
