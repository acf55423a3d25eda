import type { Uploads } from '@bpms/files';
import { defineTool, startOf, type Tool } from '@bpms/kernel';
import { dryRunInput, operationStarted, tableInput, type OperationKinds, type SourceItem } from '@bpms/operations';
import { HEADERS } from '@bpms/tabular';
import { z } from 'zod';
import { requireOneOf } from '../bulk/selection.ts';
import type { People } from '../people.ts';
import { filingsProjection } from './filing-rows.ts';

const LABEL_CHARACTERS = 80;

/** Looser than filing_create's input, so that a bad value fails its item and not the whole call. */
const item = z
  .strictObject({
    subject: z.string(),
    sender: z.string(),
    type: z.string(),
    dueDate: z.string(),
    owner: z.string(),
    fields: z.record(z.string(), z.string()),
  })
  .partial();
type Item = z.infer<typeof item>;

const input = z.strictObject({
  items: z.array(item).optional().describe('Each as for filing_create.'),
  ...tableInput,
  ...dryRunInput,
});

const columns = {
  subject: { headers: HEADERS.subject, kind: 'text', required: true },
  sender: { headers: HEADERS.sender, kind: 'text' },
  dueDate: { headers: HEADERS.dueDate, kind: 'date' },
  type: { headers: HEADERS.type, kind: 'text' },
  owner: { headers: HEADERS.owner, kind: 'text' },
} as const;

const labelled = (input: Item): SourceItem<Item> => ({
  label: input.subject && startOf(input.subject, LABEL_CHARACTERS),
  input,
});

export function filingBulkCreate(
  { operations, files, people }: { operations: OperationKinds; files: Uploads; people: People },
  create: Tool,
): Tool {
  const name = 'filing_bulk_create';
  const { toolset, authorities } = create;

  const { start } = operations.defineBulk<z.infer<typeof input>, Item>({
    name,
    authorities,
    tool: create,
    projections: [filingsProjection],
    check: ({ owner }, { caller }) => people.assignee(caller, owner),
    items({ items = [], fileId, ...howToRead }, { caller, signal }) {
      if (!fileId) return items.map(labelled);
      const reading = { columns, keepOthers: true, signal };
      return operations.fileItems(caller, { fileId, ...howToRead }, reading, (values, fields) =>
        labelled({ ...values, fields }),
      );
    },
  });

  return defineTool({
    name,
    description:
      'Starts an operation that registers many filings, from items or an uploaded CSV or xlsx file. ' +
      'Columns: subject (required), sender, due date, type, owner (email or name). Other columns become custom fields.',
    toolset,
    authorities,
    behavior: 'mutating',
    route: { method: 'post', path: '/filings/bulk-create', status: 202 },
    input,
    output: operationStarted,
    async run(given, context) {
      const { items, fileId } = given;
      requireOneOf({ items, fileId });
      if (fileId) await files.require(context.caller, fileId);
      return start(given, context);
    },
  });
}
