import { aggregate, defineTool, deriveId, findPage, pageInput, pageOf, streamName } from '@bpms/kernel';
import type { Caller, Platform, Tool } from '@bpms/kernel';
import { operationStarted, type OperationKinds } from '@bpms/operations';
import type { TableFormat } from '@bpms/tabular';
import { z } from 'zod';
import { requireOneOf } from '../bulk/selection.ts';
import { formatInput } from '../search/search-export.ts';
import { reportResult, type ReportRunner } from './report-runner.ts';
import { evolveReport, existingReport, REPORT, reportDefinition, reportName } from './report.ts';
import { reportsProjection, reportsTable, type Report, type ReportDefinition } from './report.ts';

const reportId = z.uuid().toLowerCase();

export function reportTools(
  { log, views }: Pick<Platform, 'log' | 'views'>,
  operations: OperationKinds,
  runners: Record<ReportDefinition['source'], ReportRunner>,
): Tool[] {
  const reports = aggregate(log, { initial: (): Report | undefined => undefined, evolve: evolveReport });
  const streamOf = (id: string, { tenant }: Caller): string => streamName(REPORT, tenant, id);
  const load = async (id: string, caller: Caller): Promise<Report> =>
    existingReport((await reports.load(streamOf(id, caller))).state);

  const reading = { toolset: 'reports', authorities: ['reports.read'], behavior: 'read-only' } as const;
  const managing = { toolset: 'reports', authorities: ['reports.manage'], output: z.object({ id: z.uuid() }) } as const;

  const startExport = operations.defineExport<Report & { format: TableFormat }>({
    name: 'report_export',
    authorities: reading.authorities,
    table: async ({ name, definition }, { caller }) => ({
      name,
      ...(await runners[definition.source].table(definition, caller)),
    }),
  });

  return [
    defineTool({
      ...reading,
      name: 'report_list',
      description: "Lists the tenant's saved reports.",
      route: { method: 'get', path: '/reports' },
      input: z.strictObject(pageInput),
      output: pageOf(z.object({ id: z.uuid(), name: z.string(), definition: z.looseObject({ source: z.string() }) })),
      async run(page, { caller: { tenant } }) {
        const view = await views.current(reportsProjection);
        const { items, nextCursor } = await findPage(view, reportsTable, { tenant, sort: 'nameKey' }, page);
        return { items: items.map(({ id, name, definition }) => ({ id, name, definition })), nextCursor };
      },
    }),

    defineTool({
      ...reading,
      name: 'report_run',
      description:
        'Runs a saved report, or a definition without saving it. Use it to count by group, such as overdue by owner.',
      route: { method: 'post', path: '/reports/run' },
      input: z.strictObject({ reportId: reportId.optional(), definition: reportDefinition.optional(), ...pageInput }),
      output: reportResult,
      async run({ reportId, definition: given, ...page }, { caller }) {
        requireOneOf({ reportId, definition: given });
        const definition = given ?? (await load(reportId!, caller)).definition;
        return runners[definition.source].run(definition, caller, page);
      },
    }),

    defineTool({
      ...reading,
      name: 'report_export',
      description: "Starts an operation that writes a saved report's result to a file.",
      behavior: 'mutating',
      route: { method: 'post', path: '/reports/{reportId}/exports', status: 202 },
      input: z.strictObject({ reportId, format: formatInput }),
      output: operationStarted,
      async run({ reportId, format }, context) {
        const { caller } = context;
        const report = await load(reportId, caller);
        const runner = runners[report.definition.source];
        await runner.accept(report.definition, caller);
        return startExport({ ...report, format }, context, { authorities: runner.authorities(caller) });
      },
    }),

    defineTool({
      ...managing,
      name: 'report_save',
      description:
        'Saves a search over filings or tasks as a report for the whole tenant. With reportId, replaces one.',
      behavior: 'mutating',
      route: { method: 'post', path: '/reports' },
      input: z.strictObject({ reportId: reportId.optional(), name: reportName, definition: reportDefinition }),
      async run({ reportId, name, definition: given }, { caller, origin, touch }) {
        const id = reportId ?? deriveId(REPORT, origin.commandId);
        const definition = await runners[given.source].accept(given, caller);
        await reports.execute(streamOf(id, caller), origin, (report) => {
          if (reportId) existingReport(report);
          return [{ type: 'ReportSaved', name, definition }];
        });
        touch(id);
        return { id };
      },
    }),

    defineTool({
      ...managing,
      name: 'report_delete',
      description: 'Deletes a saved report.',
      behavior: 'destructive',
      route: { method: 'delete', path: '/reports/{reportId}' },
      input: z.strictObject({ reportId }),
      preview: async ({ reportId }, { caller }) => ({
        summary: `Delete the report: ${(await load(reportId, caller)).name}`,
        targets: [reportId],
      }),
      async run({ reportId }, { caller, origin }) {
        await reports.execute(streamOf(reportId, caller), origin, (report) => {
          existingReport(report);
          return [{ type: 'ReportDeleted' }];
        });
        return { id: reportId };
      },
    }),
  ];
}
