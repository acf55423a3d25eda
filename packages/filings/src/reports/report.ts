import { defineProjection, parseStreamName, type Table } from '@bpms/kernel';
import { z } from 'zod';
import { filingFilter } from '../filings/filing-source.ts';
import { problem } from '../problems.ts';
import { sortInput } from '../search/dated-rows.ts';
import { columnsInput } from '../search/search-export.ts';
import { taskFilter } from '../tasks/task-source.ts';
import { spellingKey, text } from '../text.ts';

export const REPORT = 'report';

export const reportDefinition = z.strictObject({
  source: z.enum(['filings', 'tasks']),
  // One object for both sources, since some clients refuse unions. The source checks it again.
  filter: z
    .strictObject({ ...filingFilter.shape, ...taskFilter.shape })
    .optional()
    .describe('As in filing_search or task_search.'),
  groupBy: z
    .array(z.enum(['status', 'createdMonth', 'dueMonth', 'type', 'owner', 'assignee', 'role']))
    .max(3)
    .optional()
    .describe('Gives counts instead of rows. Filings have type and owner; tasks, assignee and role.'),
  columns: columnsInput.describe('As in filing_export or task_export.'),
  ...sortInput,
});
export type ReportDefinition = z.infer<typeof reportDefinition>;

export const reportName = text(200).min(1, 'A report needs a name');

export interface Report {
  name: string;
  definition: ReportDefinition;
}

export type ReportEvent = ({ type: 'ReportSaved' } & Report) | { type: 'ReportDeleted' };

export function evolveReport(_: Report | undefined, event: ReportEvent): Report | undefined {
  return event.type === 'ReportSaved' ? { name: event.name, definition: event.definition } : undefined;
}

export function existingReport(report: Report | undefined): Report {
  if (!report) throw problem('report.not-found', 'No report has this id.');
  return report;
}

export const reportsTable: Table<Report & { id: string; nameKey: string }> = {
  name: 'reports',
  fields: { nameKey: 'string' },
  indexes: [['nameKey']],
};

export const reportsProjection = defineProjection<ReportEvent>({
  name: 'reports',
  version: 1,
  categories: [REPORT],
  tables: [reportsTable],
  project({ stream, event }, rows) {
    const [id = ''] = parseStreamName(stream).ids;
    if (event.type === 'ReportDeleted') return rows.delete(reportsTable, id);
    rows.set(reportsTable, id, { name: event.name, nameKey: spellingKey(event.name), definition: event.definition });
  },
});
