import type { AuditTrail, ToolBatch } from '@bpms/kernel';

/** What the audit log knows of a batch that a crash may have cut short. */
export interface EarlierTry {
  /** Its intent is on record, so an item without a recorded outcome may have been applied. */
  began: boolean;
  /** The command ids of the items that are on record as applied. */
  applied: Set<string>;
}

/** `since` is when the operation started. */
export async function earlierTry(audit: AuditTrail, batch: ToolBatch, since: number): Promise<EarlierTry> {
  const items = new Set(batch.calls.map(({ commandId }) => commandId));
  const found: EarlierTry = { began: false, applied: new Set() };
  for await (const { cause, commandId = '', outcome } of audit.latest(batch.credential.tenant, since)) {
    if (cause?.operationId !== batch.cause?.operationId) continue;
    if (commandId === batch.commandId) found.began ||= outcome === 'started';
    // The records of the batch before this one start here.
    else if (!items.has(commandId)) break;
    else if (outcome === 'succeeded') found.applied.add(commandId);
  }
  return found;
}
