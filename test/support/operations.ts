import type { Client, Json } from './client.ts';
import { until } from './wait.ts';

/** Uploads the bytes and gives their fileId. */
export async function upload(user: Client, body: BodyInit, name = 'items.csv'): Promise<string> {
  return (await user.ok('POST', `/api/v1/files?name=${encodeURIComponent(name)}`, undefined, { body })).fileId;
}

/** What operation_get says once the operation has ended. */
export function endOf(user: Client, operationId: string, timeoutMs = 120_000): Promise<Json> {
  return until(async () => {
    const operation = await user.tool('operation_get', { operationId });
    return operation.status !== 'working' && operation;
  }, timeoutMs);
}
