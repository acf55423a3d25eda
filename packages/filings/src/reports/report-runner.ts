import { coreProblem, decodeCursor, encodeCursor, parseInput, requireAuthorities } from '@bpms/kernel';
import type { Caller, PageRequest } from '@bpms/kernel';
import type { ExportTable } from '@bpms/operations';
import { z } from 'zod';
import type { DatedRow } from '../search/dated-rows.ts';
import { search, type Readers, type Source } from '../search/source.ts';
import { columnsOf, countGroups, groupingsOf, rowsTable } from '../search/tabulate.ts';
import type { ReportDefinition } from './report.ts';

const GROUPS_PER_PAGE = 200;

export const reportResult = z.object({
  total: z.int().describe('The matching filings or tasks.'),
  groups: z.array(z.object({ key: z.record(z.string(), z.string()), count: z.int() })).optional(),
  items: z.array(z.record(z.string(), z.string())).optional(),
  nextCursor: z.string().nullable(),
});

/** Runs definitions over one source, showing only what the caller could find by searching it. */
export interface ReportRunner {
  authorities(caller: Caller): string[];
  /** Refuses a definition that cannot run, and gives the form to store. */
  accept(definition: ReportDefinition, caller: Caller): Promise<ReportDefinition>;
  run(definition: ReportDefinition, caller: Caller, page: PageRequest): Promise<z.infer<typeof reportResult>>;
  table(definition: ReportDefinition, caller: Caller): Promise<Omit<ExportTable, 'name'>>;
}

const HEADERS: Record<string, string> = { createdMonth: 'Month created', dueMonth: 'Month due' };

export function createReportRunner<R extends DatedRow, F extends ReportDefinition['filter']>(
  readers: Readers,
  source: Source<R, F>,
): ReportRunner {
  const withFilter = z.object({ filter: source.filter });

  function requestOf(definition: ReportDefinition, caller: Caller) {
    requireAuthorities(caller, source.authorities(caller));
    const { filter = {}, groupBy = [], columns, sort } = definition;
    if (groupBy.length > 0 && columns) {
      throw coreProblem('core.validation-failed', 'Give either groupBy, for counts, or columns, for rows.');
    }
    const parsed = parseInput(withFilter, { filter }) as { filter: F };
    return { filter: parsed.filter, groupBy: [...new Set(groupBy)], columns, sort, caller };
  }

  return {
    authorities: source.authorities,

    async accept(definition, caller) {
      const { filter, groupBy, columns } = requestOf(definition, caller);
      columnsOf(source, columns);
      groupingsOf(source, groupBy);
      return { ...definition, filter: await source.pin(filter, caller) };
    },

    async run(definition, caller, page) {
      const request = requestOf(definition, caller);
      if (request.groupBy.length === 0) {
        const columns = columnsOf(source, request.columns);
        return (await search(readers, source, request)).page(page, (row, surroundings) =>
          Object.fromEntries(columns.map(({ name, value }) => [name, value(row, surroundings) ?? ''])),
        );
      }
      const from = page.cursor ? decodeCursor(z.int().min(0), page.cursor) : 0;
      const to = from + (page.limit ?? GROUPS_PER_PAGE);
      const groups = await countGroups(readers, source, request);
      return {
        total: groups.reduce((sum, { count }) => sum + count, 0),
        groups: groups.slice(from, to).map(({ labels, count }) => ({
          key: Object.fromEntries(request.groupBy.map((name, place) => [name, labels[place]!])),
          count,
        })),
        nextCursor: groups.length > to ? encodeCursor(to) : null,
      };
    },

    async table(definition, caller) {
      const request = requestOf(definition, caller);
      if (request.groupBy.length === 0) return rowsTable(readers, source, request);
      const groups = await countGroups(readers, source, request);
      const headers = request.groupBy.map((name) => source.columns[name]?.header ?? HEADERS[name]!);
      return {
        columns: [...headers, 'Count'].map((header) => ({ header })),
        total: groups.length,
        pages: [groups.map(({ labels, count }) => [...labels, count])],
      };
    },
  };
}
