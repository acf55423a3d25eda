import type { World } from '../workload/scene.ts';
import { groupBy, ofType, type History } from './history.ts';

const FILING_CHANGES = ['FilingRegistered', 'FilingCommented', 'FilingClosed', 'FilingReopened'];

/** Compares what the clients were told with the log and the bank. */
export function checkEffects({ stage, ledger, verdict: { judge } }: World, history: History) {
  const happened = groupBy(
    [
      ...ofType(history, 'FilingRegistered').map(({ event }) => event.details.subject),
      ...ofType(history, 'FilingCommented').map(({ event }) => event.note),
      ...ofType(history, 'TurnCompleted').map(({ event }) => event.question),
      ...ofType(history, 'FileUploaded').map(({ event }) => event.digest),
      ...stage.outside.payments.map(({ reference }) => reference),
    ],
    String,
  );
  for (const [effect, told] of ledger.effects) {
    const times = happened(effect).length;
    if (told === 'done') judge('durable', times > 0, { effect });
    if (told === 'refused') judge('absent', times === 0, { effect });
    if (times > 0) judge('once', times === 1, { effect, times });
  }

  const closings = groupBy(ofType(history, 'FilingClosed'), ({ stream }) => stream.split(':')[1]);
  for (const [filingId, approval] of ledger.approvals) {
    const times = closings(filingId).length;
    const allowed = { done: [1], refused: [0], unknown: [0, 1] }[approval];
    judge('approval', allowed.includes(times), { filingId, approval, times });
  }
}

export function checkRecords({ stage, ledger, verdict: { judge } }: World, history: History) {
  const records = ofType(history, 'AuditRecorded');
  const intents = records.filter(({ event }) => event.outcome === 'started');
  const ofCommand = groupBy(intents, ({ event }) => event.commandId);
  const ofOperation = groupBy(intents, ({ event }) => event.cause?.operationId);
  const applied = new Map<string, number>();

  for (const { stream, event, meta, position } of history.filter(({ event }) => FILING_CHANGES.includes(event.type))) {
    const { operationId } = event;
    const before = (operationId ? ofOperation(operationId) : ofCommand(meta.commandId)).filter(
      (intent) => intent.position < position && intent.meta.tenant === meta.tenant,
    );
    // One intent covers a batch of an operation's items.
    const covered = before.reduce((sum, intent) => sum + (intent.event.facts?.items ?? 1), 0);
    const needed = operationId ? (applied.get(operationId) ?? 0) + 1 : 1;
    applied.set(operationId, needed);
    judge('intent', covered >= needed, { stream, type: event.type, surface: meta.surface });
  }
  const ofTarget = groupBy(intents, ({ event }) => event.targets?.[0]);
  for (const { reference, time } of stage.outside.payments)
    judge('intent', ofTarget(reference)[0]?.meta.time <= time, { reference });
  for (const { event, position } of ofType(history, 'FileUploaded'))
    judge('intent', ofTarget(event.fileId)[0]?.position < position, { upload: event.fileId });

  const stored = groupBy(records, ({ event, meta }) => `${meta.tenant} ${event.tool} ${event.outcome}`);
  for (const record of ledger.records) judge('recorded', stored(record).pop() !== undefined, { record });
}
