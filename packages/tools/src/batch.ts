import {
  parseInput,
  requireAuthorities,
  settledValue,
  toProblem,
  traced,
  type AuditEntry,
  type BatchCall,
  type ToolBatch,
  type Tools,
} from '@bpms/kernel';
import { admit } from './admission.ts';
import { idsIn, outcomeOf, type PipelineParts } from './pipeline.ts';

function settle<T>(task: () => T): PromiseSettledResult<T> {
  try {
    return { status: 'fulfilled', value: task() };
  } catch (reason) {
    return { status: 'rejected', reason };
  }
}

/** The pipeline's steps, each taken once for many calls. Whoever started the batch has had it confirmed. */
export function batchExecutor({
  access,
  audit,
  registry,
}: Omit<PipelineParts, 'requestConfirmation'>): Tools['executeBatch'] {
  async function execute({
    tool,
    calls,
    authorities,
    run,
    ...batch
  }: ToolBatch): Promise<PromiseSettledResult<unknown>[]> {
    const { credential, surface, cause } = batch;
    const { tenant, userId: actor } = credential;
    const entry = { ...batch, tenant, tool: tool.name };

    const caller = await access.resolve(credential).catch(async (error: unknown) => {
      await audit.record({ ...entry, outcome: 'refused', code: toProblem(error).code });
      throw error;
    });
    const admission = settle(() => {
      requireAuthorities(caller, authorities);
      admit(registry, { tool, caller, surface });
    });
    const items = calls.map(({ input, commandId }) => {
      const targets = new Set(idsIn(input));
      const checked = settle((): BatchCall => {
        settledValue(admission);
        const call = { tool: tool.name, input, credential, surface, commandId, cause };
        const touch = (...ids: string[]): void => ids.forEach((id) => targets.add(id));
        return {
          input: parseInput(tool.input, input),
          context: { caller, call, origin: { tenant, surface, actor, commandId }, touch },
        };
      });
      return { commandId, targets, checked };
    });

    const admitted = items.flatMap(({ checked }) => (checked.status === 'fulfilled' ? [checked.value] : []));
    let ran: PromiseSettledResult<unknown>[] = [];
    if (admitted.length > 0) {
      const targets = items.flatMap((item) => [...item.targets]);
      await audit.record({ ...entry, outcome: 'started', targets, facts: { items: admitted.length } });
      ran = await (run?.(admitted) ??
        Promise.allSettled(admitted.map(async ({ input, context }) => tool.run(input, context))));
    }

    const results: PromiseSettledResult<unknown>[] = [];
    let next = 0;
    const outcomes = items.map(({ commandId, targets, checked }): AuditEntry => {
      const result = checked.status === 'rejected' ? checked : ran[next++];
      if (!result) throw new Error(`A batch of ${tool.name} gave fewer results than it had calls.`);
      results.push(result);
      const failure = result.status === 'rejected' ? toProblem(result.reason) : undefined;
      const outcome = checked.status === 'rejected' ? 'refused' : failure ? outcomeOf(failure) : 'succeeded';
      return { ...entry, commandId, outcome, code: failure?.code, targets: [...targets] };
    });
    await audit.record(...outcomes);
    return results;
  }

  return (batch) => {
    const attributes = { 'gen_ai.tool.name': batch.tool.name, 'bpms.batch.size': batch.calls.length };
    return traced(`execute_batch ${batch.tool.name}`, { attributes }, () => execute(batch));
  };
}
