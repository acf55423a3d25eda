import { auditable, defineTool, type Core, type Tool } from '@bpms/kernel';
import { operationStarted, type OperationKinds } from '@bpms/operations';
import { z } from 'zod';
import { problem } from './problems.ts';
import { rangeEnd, rangeInput, readRange, toReplayLine, type Range } from './range.ts';
import { READ, READ_ALL, tenantFor, tenantInput } from './scope.ts';

/** The brokers are the operator's, and serve every tenant. */
const kind = { name: 'audit_replay_to_topic', authorities: [READ, READ_ALL] };

export function topicReplayTool({ log, bus, access }: Core, operations: OperationKinds): Tool {
  const start = operations.define<Range & { tenant: string; topic: string; to: number }>({
    ...kind,
    async run({ tenant, topic, from = 0, ...range }, { operationId, checkpoint, progress }) {
      const resumed = (checkpoint ?? { next: from, sent: 0 }) as { next: number; sent: number };
      let { sent } = resumed;
      for await (const { records, next } of readRange(log, tenant, { ...range, from: resumed.next })) {
        const headers = { 'bpms-replay': operationId };
        const messages = records.map((stored) => ({ key: tenant, value: toReplayLine(stored), headers }));
        if (messages.length > 0) await bus.publish?.(`replay.${topic}`, messages);
        sent += messages.length;
        await progress(next - from, range.to + 1 - from, { next, sent });
      }
      return { succeeded: sent };
    },
  });

  return defineTool({
    ...kind,
    description: 'Sends a range of audit records to a Kafka topic again, in order. Follow it with operation_get.',
    toolset: 'audit',
    behavior: 'mutating',
    sessionOnly: true,
    route: { method: 'post', path: '/audit/replays', status: 202 },
    input: z.strictObject({
      topic: auditable(z.string().regex(/^[a-z][a-z0-9-]{0,62}$/)).describe('NAME in the topic <prefix>.replay.NAME.'),
      tenant: tenantInput,
      ...rangeInput,
    }),
    output: operationStarted,
    async run(input, context) {
      if (!bus.publish) throw problem('audit.no-kafka', 'The embedded mode has no Kafka. Replay to a file instead.');
      const tenant = await tenantFor(access, context.caller, input.tenant);
      return start({ ...input, tenant, to: (await rangeEnd(log, tenant, input)) - 1 }, context);
    },
  });
}
