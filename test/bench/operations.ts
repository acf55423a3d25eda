import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Json } from '../support/client.ts';

/** Like `until`, but it waits a tenth of the time so far, so that it adds little to a measurement of any length. */
export async function soon<T>(check: () => Promise<T | false | null | undefined>): Promise<T> {
  for (const start = performance.now(); ; await sleep((performance.now() - start) / 10)) {
    const value = await check();
    if (value) return value;
    if (performance.now() - start > 600_000) throw new Error(`Still waiting for: ${check}`);
  }
}

/** The end of the operation that a call has started. It throws unless that completed. */
export async function completion(user: Client, started: Json): Promise<Json> {
  const { operationId } = await started;
  const operation = await soon(async () => {
    const report = await user.tool('operation_get', { operationId });
    return report.status !== 'working' && report;
  });
  if (operation.status !== 'completed') throw new Error(JSON.stringify(operation));
  return operation;
}
