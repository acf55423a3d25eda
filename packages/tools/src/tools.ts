import { limit, type Core, type Feature, type ToolCall, type Tools } from '@bpms/kernel';
import { toolOffers } from './admission.ts';
import { batchExecutor } from './batch.ts';
import { confirmationTools } from './confirmation-tools.ts';
import { createConfirmations, type Confirmations, type LookUpPerson } from './confirmations.ts';
import { createPipeline } from './pipeline.ts';
import type { Registry } from './registry.ts';

const QUEUE = 'tool-calls';

export interface ToolRuntime {
  tools: Tools;
  confirmations: Confirmations;
  feature: Feature;
  /** Runs the calls that other services send. */
  serve(): ReturnType<Core['exchange']['serve']>;
}

export function createTools(core: Omit<Core, 'tools'>, registry: Registry, lookUp: LookUpPerson): ToolRuntime {
  const concurrency = limit(core.settings, 'concurrent-tool-calls', 1000);
  const confirmations = createConfirmations(core, (call, approved) => pipeline.execute(call, approved), lookUp);
  const pipeline = createPipeline({ ...core, registry, requestConfirmation: confirmations.request });
  const execute = (call: ToolCall): Promise<unknown> => pipeline.execute(call);

  /** A secret never goes on the bus, and a client's own read gains nothing from the trip. */
  function runsHere({ tool: name, surface }: ToolCall): boolean {
    const tool = registry.get(name);
    return !!tool?.sessionOnly || (tool?.behavior === 'read-only' && ['rest', 'cli', 'mcp'].includes(surface));
  }

  return {
    confirmations,
    tools: {
      all: registry.all,
      find: registry.find,
      offered: toolOffers(registry),
      execute,
      executeBatch: batchExecutor({ ...core, registry }),
      call: (call) => (runsHere(call) ? execute(call) : core.exchange.request(QUEUE, call)),
    },
    feature: { ...confirmations.feature, tools: confirmationTools(core, confirmations) },
    serve: () => core.exchange.serve(QUEUE, concurrency, execute),
  };
}
