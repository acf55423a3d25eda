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
    const fields = Object.entries(tool.schemas.audit.properties ?? {}).filter(
      ([, field]) => !isRecord(field) || field.audit !== 'omit',
    );
    const text = JSON.stringify(fields.map(([name]) => (input as Record<string, unknown>)[name]));
    const digest = keys.sign('idempotency', origin.commandId + text);
    const first = await claims.execute(streamName('key', origin.tenant, origin.commandId), origin, () => [
      { type: 'KeyClaimed', digest },
    ]);
    if (first !== digest)
      throw coreProblem('core.idempotency-key-reused', 'This Idempotency-Key was used with another input.');
  };
}
