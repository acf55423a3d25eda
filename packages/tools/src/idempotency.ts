import { scrypt, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import {
  aggregate,
  coreProblem,
  holdsSecret,
  streamName,
  type Platform,
  type Tool,
  type ToolContext,
} from '@bpms/kernel';

type KeyClaimed = { type: 'KeyClaimed'; digest: string };

/** A claim lasts for good, so guessing a password from it must cost what guessing from the password's hash does. */
const SECRET_COST = { N: 2 ** 14, r: 8, p: 5 };
const slowHash = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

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
    if (holdsSecret(tool.schemas.audit))
      text = (await slowHash(text, origin.commandId, 32, SECRET_COST)).toString('hex');
    const digest = keys.sign('idempotency', origin.commandId + text);
    const first = await claims.execute(streamName('key', origin.tenant, origin.commandId), origin, () => [
      { type: 'KeyClaimed', digest },
    ]);
    if (first !== digest)
      throw coreProblem('core.idempotency-key-reused', 'This Idempotency-Key was used with another input.');
  };
}
