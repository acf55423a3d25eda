import {
  aggregate,
  coreProblem,
  holdsSecret,
  slowHash,
  streamName,
  type Platform,
  type Tool,
  type ToolContext,
} from '@bpms/kernel';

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
    const fields = Object.entries(input as object).filter(([, value]) => value !== undefined);
    let text = JSON.stringify(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
    // A claim lasts for good, so a guess at a password must cost as much here as at the password's own hash.
    if (holdsSecret(tool.schemas.audit)) text = (await slowHash(origin.tenant, text, origin.commandId)).toString('hex');
    const digest = keys.sign('idempotency', origin.commandId + text);
    const first = await claims.execute(streamName('key', origin.tenant, origin.commandId), origin, () => [
      { type: 'KeyClaimed', digest },
    ]);
    if (first !== digest)
      throw coreProblem('core.idempotency-key-reused', 'This Idempotency-Key was used with another input.');
  };
}
