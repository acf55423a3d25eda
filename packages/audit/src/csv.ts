import type { EventLog } from '@bpms/kernel';
import { writeTable, type ExportCell } from '@bpms/tabular';
import { readRange, type Range } from './range.ts';
import { toRecord, type AuditRecord } from './record.ts';

const json = (value: unknown): string | undefined => JSON.stringify(value);

const COLUMNS: Record<string, (record: AuditRecord) => ExportCell> = {
  sequence: ({ sequence }) => sequence,
  time: ({ time }) => time,
  tenant: ({ tenant }) => tenant,
  actor: ({ actor }) => actor,
  'credential kind': ({ credential }) => credential?.kind,
  credential: ({ credential }) => credential?.id,
  surface: ({ surface }) => surface,
  tool: ({ tool }) => tool,
  outcome: ({ outcome }) => outcome,
  code: ({ code }) => code,
  command: ({ commandId }) => commandId,
  turn: ({ cause }) => cause?.turnId,
  run: ({ cause }) => cause?.runId,
  operation: ({ cause }) => cause?.operationId,
  confirmation: ({ cause }) => cause?.confirmationId,
  'approved via': ({ cause }) => cause?.approvedVia,
  model: ({ cause }) => cause?.model,
  targets: ({ targets }) => targets,
  input: ({ input }) => json(input),
  facts: ({ facts }) => json(facts),
};

export function exportCsv(log: EventLog, tenant: string, range: Range): AsyncIterable<Uint8Array> {
  const cells = Object.values(COLUMNS);
  async function* rows(): AsyncGenerator<ExportCell[][]> {
    for await (const { records } of readRange(log, tenant, range))
      yield records.map(toRecord).map((record) => cells.map((cell) => cell(record)));
  }
  const columns = Object.keys(COLUMNS).map((header) => ({ header }));
  return writeTable('csv', columns, rows());
}
