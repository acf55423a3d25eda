import type { Files } from '@bpms/files';
import { isoTime, type Caller } from '@bpms/kernel';
import { z } from 'zod';
import { operationStarted } from './kinds.ts';
import { LISTED_FAILURES, resultKey, statusOf, type Operation } from './operation.ts';
import type { OperationRow } from './operations-projection.ts';
import { POLL_INTERVAL_MS } from './store.ts';

export const operationSummary = operationStarted.extend({
  kind: z.string().describe('The tool that started it.'),
  ownerId: z.string(),
  dryRun: z.boolean(),
  progress: z.object({ done: z.int(), total: z.int().optional().describe('Missing until the items are counted.') }),
  createdAt: z.iso.datetime(),
  endedAt: z.iso.datetime().optional(),
});

const result = z.object({
  succeeded: z.int(),
  failedCount: z.int(),
  failed: z
    .array(z.object({ item: z.string(), row: z.int(), code: z.string(), detail: z.string() }))
    .describe(`The first ${LISTED_FAILURES} failed items. If there are more, the url serves them all.`),
  url: z.string().optional().describe('Downloads the file with no sign-in. Each operation_get gives a fresh one.'),
  urlExpiresAt: z.iso.datetime().optional(),
  details: z.record(z.string(), z.unknown()).optional(),
});

export const operationReport = operationSummary.extend({
  updatedAt: z.iso.datetime(),
  cancelRequested: z.boolean(),
  result: result.optional(),
  resultNeeds: z.array(z.string()).optional().describe('Authorities that you lack to see the result.'),
  error: z.object({ status: z.int(), code: z.string(), detail: z.string() }).optional(),
});
export type OperationReport = z.infer<typeof operationReport>;

export function summarize(row: OperationRow): z.infer<typeof operationSummary> {
  const { id, status, kind, ownerId, dryRun, done, total, createdAt, endedAt } = row;
  return {
    operationId: id,
    status,
    pollInterval: POLL_INTERVAL_MS,
    kind,
    ownerId,
    dryRun,
    progress: { done, total: total ?? undefined },
    createdAt: isoTime(createdAt),
    endedAt: endedAt ? isoTime(endedAt) : undefined,
  };
}

/** Whoever may see an operation sees how it stands. What it found needs the authorities that starting it needed. */
export function report(files: Files, caller: Caller, operation: Operation): OperationReport {
  const { id, credential, authorities, dryRun = false, ended, done, failedCount, cancelRequested = false } = operation;
  const standing = {
    ...summarize({ ...operation, ownerId: credential.userId, status: statusOf(operation), dryRun, endedAt: ended?.at }),
    updatedAt: isoTime(operation.updatedAt),
    cancelRequested,
  };
  if (!ended) return standing;

  const resultNeeds = authorities.filter((authority) => !caller.authorities.has(authority));
  if (resultNeeds.length > 0) {
    const error = ended.error && { ...ended.error, detail: `Reading the cause needs ${resultNeeds.join(', ')}.` };
    return { ...standing, resultNeeds, error };
  }
  const outcome = ended.result ?? (operation.itemsKey ? { succeeded: done - failedCount } : undefined);
  const name = ended.fileName;
  const link = name
    ? files.link(caller, { key: resultKey(operation), name, authorities, cause: { operationId: id } })
    : undefined;
  const failed = operation.firstFailures.map(({ index, ...failure }) => failure);
  return {
    ...standing,
    result: outcome && { ...outcome, failedCount, failed, url: link?.url, urlExpiresAt: link?.expiresAt },
    error: ended.error,
  };
}
