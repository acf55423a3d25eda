import type { Problem, Recorded } from '@bpms/kernel';
import type { Remarks } from '../history.ts';
import { problem } from '../problems.ts';
import { formatNumber } from './filing-number.ts';

export interface FilingDetails {
  subject: string;
  sender?: string;
  type?: string;
  dueDate?: string;
  fields?: Record<string, string>;
}

/** Both detail events hold the number and every detail, so that each alone gives the filing's search words. */
export type FilingEvent = Remarks &
  (
    | { type: 'FilingRegistered'; sequence: number; details: FilingDetails; ownerId: string; createdOn: string }
    | { type: 'FilingUpdated'; sequence: number; details: FilingDetails; changed: string[] }
    | { type: 'FilingTransferred'; ownerId: string }
    | { type: 'FilingCommented' }
    | { type: 'FilingClosed' }
    | { type: 'FilingReopened' }
  );

export interface Filing {
  sequence: number;
  details: FilingDetails;
  ownerId: string;
  createdAt: number;
  closed?: { commandId?: string };
}

export function evolveFiling(filing: Filing | undefined, event: FilingEvent, { meta }: Recorded): Filing | undefined {
  if (event.type === 'FilingRegistered') {
    return { sequence: event.sequence, details: event.details, ownerId: event.ownerId, createdAt: meta.time };
  }
  if (!filing) return undefined;
  switch (event.type) {
    case 'FilingUpdated':
      return { ...filing, details: event.details };
    case 'FilingTransferred':
      return { ...filing, ownerId: event.ownerId };
    case 'FilingClosed':
      return { ...filing, closed: { commandId: meta.commandId } };
    case 'FilingReopened':
      return { ...filing, closed: undefined };
    case 'FilingCommented':
      return filing;
  }
}

export const filingNotFound = (): Problem => problem('filing.not-found', 'No filing has this id or number.');

export function requireOpen({ closed, sequence }: Filing): void {
  if (closed) throw problem('filing.closed', `Filing ${formatNumber(sequence)} is closed.`);
}

/** Leaves out empty values, which is how a detail or a custom field is removed. */
export function tidyDetails({ subject, sender, type, dueDate, fields = {} }: FilingDetails): FilingDetails {
  const filled = Object.entries(fields).filter(([, value]) => value !== '');
  return {
    subject,
    ...(sender && { sender }),
    ...(type && { type }),
    ...(dueDate && { dueDate }),
    ...(filled.length > 0 && { fields: Object.fromEntries(filled) }),
  };
}

export function decideUpdate(filing: Filing, changes: Partial<FilingDetails>): FilingEvent & { type: 'FilingUpdated' } {
  requireOpen(filing);
  const { sequence, details: before } = filing;
  const details = tidyDetails({ ...before, ...changes, fields: { ...before.fields, ...changes.fields } });
  const changed = (['subject', 'sender', 'type', 'dueDate', 'fields'] as const).filter(
    (name) => JSON.stringify(before[name]) !== JSON.stringify(details[name]),
  );
  return { type: 'FilingUpdated', sequence, details, changed };
}

export function decideTransfer(filing: Filing, ownerId: string): FilingEvent {
  requireOpen(filing);
  return { type: 'FilingTransferred', ownerId };
}

export function decideClose(filing: Filing): FilingEvent {
  requireOpen(filing);
  return { type: 'FilingClosed' };
}

/** With `closedBy`, it undoes that command only, and leaves a later closing alone. */
export function decideReopen({ closed, sequence }: Filing, closedBy?: string): FilingEvent {
  const number = formatNumber(sequence);
  if (!closed) throw problem('filing.open', `Filing ${number} is open.`);
  if (closedBy && closed.commandId !== closedBy) {
    throw problem('filing.closed-again', `Filing ${number} has been reopened and closed again since.`);
  }
  return { type: 'FilingReopened' };
}
