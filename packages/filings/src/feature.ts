import type { Uploads } from '@bpms/files';
import type { Directory } from '@bpms/identity';
import { limit, type Core, type Feature } from '@bpms/kernel';
import type { OperationKinds } from '@bpms/operations';
import type { Selecting } from './bulk/selection.ts';
import { calendarTools } from './calendar.ts';
import { filingBulkChanges } from './filings/filing-bulk-changes.ts';
import { filingBulkCreate } from './filings/filing-bulk-create.ts';
import { filingCommands } from './filings/filing-commands.ts';
import { filingQueries } from './filings/filing-queries.ts';
import { filingsProjection } from './filings/filing-rows.ts';
import { createFilingSelector } from './filings/filing-selector.ts';
import { createFilingSource } from './filings/filing-source.ts';
import { createFilingStore } from './filings/filing-store.ts';
import { historyReader } from './history.ts';
import { createPeople } from './people.ts';
import { createReportRunner } from './reports/report-runner.ts';
import { reportTools } from './reports/report-tools.ts';
import { reportsProjection } from './reports/report.ts';
import { defineSearchExport } from './search/search-export.ts';
import { searchReindex } from './search/search-reindex.ts';
import { taskBulkChanges } from './tasks/task-bulk-changes.ts';
import { taskCommands } from './tasks/task-commands.ts';
import { taskQueries } from './tasks/task-queries.ts';
import { tasksProjection } from './tasks/task-rows.ts';
import { createTaskSelector } from './tasks/task-selector.ts';
import { createTaskSource } from './tasks/task-source.ts';
import { createTaskStore } from './tasks/task-store.ts';
import { MANAGE_TASKS } from './tasks/task.ts';

export interface FilingsNeeds {
  operations: OperationKinds;
  files: Uploads;
  directory: Directory;
}

/** Filings, their tasks and the reports over both. */
export function createFilings(core: Core, { operations, files, directory }: FilingsNeeds): { feature: Feature } {
  const { views } = core;
  const people = createPeople(directory);
  const readers: Selecting = {
    views,
    people,
    history: historyReader(core.log, people),
    maxTargets: limit(core.settings, 'bulk-selection-items', 100_000),
  };

  const filingStore = createFilingStore(core);
  const filingSource = createFilingSource(people);
  const filings = {
    people,
    store: filingStore,
    commands: filingCommands(filingStore, people),
    selector: createFilingSelector(readers, filingSource, { operations, files }),
  };

  const taskStore = createTaskStore(core.log);
  const taskSource = createTaskSource(people);
  const tasks = {
    people,
    store: taskStore,
    commands: taskCommands(taskStore, filingStore, people),
    selector: createTaskSelector(readers, taskSource),
  };

  const tools = [
    ...filingQueries(readers, filingStore, filingSource),
    ...Object.values(filings.commands),
    filingBulkCreate({ operations, files, people }, filings.commands.create),
    ...filingBulkChanges(operations, filings),
    defineSearchExport(operations, readers, filingSource, {
      name: 'filing_export',
      description: 'Starts an operation that writes the matching filings to a file.',
    }),
    ...calendarTools(core.access),

    ...taskQueries(readers, taskStore, taskSource),
    ...Object.values(tasks.commands),
    ...taskBulkChanges(operations, tasks),
    defineSearchExport(operations, readers, taskSource, {
      name: 'task_export',
      description: 'Starts an operation that writes the matching tasks, or your tray, to a file.',
    }),

    ...reportTools(core, operations, {
      filings: createReportRunner(readers, filingSource),
      tasks: createReportRunner(readers, taskSource),
    }),
    searchReindex(operations, views, { filings: filingsProjection, tasks: tasksProjection }),
  ];

  return {
    feature: {
      tools,
      projections: [filingsProjection, tasksProjection, reportsProjection],
      authorities: [MANAGE_TASKS],
    },
  };
}
