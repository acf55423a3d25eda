import { aggregate, coreProblem, isRecord, streamName, type Platform, type Tool, type ToolContext } from '@bpms/kernel';

type KeyClaimed = { type: 'KeyClaimed'; digest: string };

/** Binds an Idempotency-Key to its first input, so that reusing it for another is an error and not a lost write. */
export function keyClaims({
  log,
  keys,
}: Platform): (tool: Tool, input: unknown, context: ToolContext) => Promise<void> {
  const claims = aggregate<string | undefined, KeyClaimed>(log, {
    initial: () => undefined,
    evolve: (_, event) => event.digest,
  });

  return async (tool, input, { origin }) => {
    const isSecret = (field: unknown): boolean => isRecord(field) && field.audit === 'omit';
    const fields = Object.entries(input as object).filter(
      ([name, value]) => value !== undefined && !isSecret(tool.schemas.audit.properties?.[name]),
    );
    const text = JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
    const digest = keys.sign('idempotency', origin.commandId + text);
    const first = await claims.execute(streamName('key', origin.tenant, origin.commandId), origin, () => [
      { type: 'KeyClaimed', digest },
    ]);
    if (first !== digest)
      throw coreProblem('core.idempotency-key-reused', 'This Idempotency-Key was used with another input.');
  };
}
