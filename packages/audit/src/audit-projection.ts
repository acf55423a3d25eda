import { defineProjection, type Table } from '@bpms/kernel';
import { RECORDS, type AuditRecorded } from './record.ts';

export interface AuditRow extends Omit<AuditRecorded, 'type' | 'address'> {
  /** `sequence:tenant`, padded so that ids sort as the numbers do, and unique in a search across tenants. */
  id: string;
  time: number;
  traceparent?: string;
}

/**
 * Every filter but the time is a word, because one word index serves any combination of them for less than an index
 * each would cost. The tool has both, so that one that was busy long ago is found without walking all that came since.
 */
export const auditTable: Table<AuditRow> = {
  name: 'records',
  fields: { tool: 'string', time: 'number' },
  indexes: [['tool'], ['time']],
  searchable: true,
};

/** In the order in which they usually narrow a search most. */
const PREFIXES = { target: 'g', cause: 'c', credential: 'k', actor: 'a', tool: 't', outcome: 'o', surface: 's' };
export type WordFilter = Partial<Record<keyof typeof PREFIXES, string>>;

export function wordsOf(filter: WordFilter): string[] {
  const names = Object.keys(PREFIXES) as (keyof WordFilter)[];
  return names.flatMap((name) => (filter[name] === undefined ? [] : PREFIXES[name] + filter[name]));
}

function wordsOfRecord({ tool, outcome, surface, actor, credential, cause, targets = [] }: AuditRecorded): string[] {
  const words = [PREFIXES.tool + tool, PREFIXES.outcome + outcome, PREFIXES.surface + surface];
  if (actor) words.push(PREFIXES.actor + actor);
  if (credential) words.push(PREFIXES.credential + credential.id);
  for (const id of cause ? [cause.turnId, cause.runId, cause.operationId, cause.confirmationId] : [])
    if (id) words.push(PREFIXES.cause + id);
  for (const target of targets) words.push(PREFIXES.target + target);
  return words;
}

export const sequenceOf = ({ id }: AuditRow): number => parseInt(id, 10);

export const auditProjection = defineProjection<AuditRecorded>({
  name: 'audit',
  version: 1,
  categories: [RECORDS],
  tables: [auditTable],
  project({ event, revision, meta: { time, tenant, traceparent } }, rows) {
    const { actor, credential, surface, tool, outcome, code, commandId, cause, targets, input, facts } = event;
    rows.set(
      auditTable,
      `${String(revision).padStart(12, '0')}:${tenant}`,
      { time, actor, credential, surface, tool, outcome, code, commandId, cause, targets, input, facts, traceparent },
      wordsOfRecord(event),
    );
  },
});
