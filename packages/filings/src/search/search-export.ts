import { defineTool, type Tool } from '@bpms/kernel';
import { operationStarted, type OperationKinds } from '@bpms/operations';
import { TABLE_FORMATS, type TableFormat } from '@bpms/tabular';
import { z } from 'zod';
import { text } from '../text.ts';
import { sortInput, type DatedRow, type Sort } from './dated-rows.ts';
import type { Readers, Source } from './source.ts';
import { columnsOf, rowsTable } from './tabulate.ts';

export const formatInput = z.enum(TABLE_FORMATS);
export const columnsInput = z.array(text(120)).min(1).max(100).optional();

interface Export<F> {
  format: TableFormat;
  filter: F;
  columns?: string[];
  sort?: Sort;
}

/** The operation that writes a search's rows to a file, and the tool that starts it. */
export function defineSearchExport<R extends DatedRow, F>(
  operations: OperationKinds,
  readers: Readers,
  source: Source<R, F>,
  { name, description }: { name: string; description: string },
): Tool {
  const authorities = [`${source.name}.read`];
  const names = [...Object.keys(source.columns), ...(source.customColumn ? ['fields.<name>'] : [])];

  const start = operations.defineExport<Export<F>>({
    name,
    authorities,
    table: async (request, { caller }) => ({
      name: source.name,
      ...(await rowsTable(readers, source, { ...request, caller })),
    }),
  });

  return defineTool({
    name,
    description,
    toolset: source.name,
    authorities,
    behavior: 'mutating',
    route: { method: 'post', path: `/${source.name}/exports`, status: 202 },
    input: z.strictObject({
      ...source.filter.shape,
      ...sortInput,
      format: formatInput,
      columns: columnsInput.describe(`By default all. Of: ${names.join(', ')}.`),
    }) as z.ZodType as z.ZodType<Omit<Export<F>, 'filter'>>,
    output: operationStarted,
    async run({ format, columns, sort, ...filter }, context) {
      const { caller } = context;
      columnsOf(source, columns);
      const request = { format, columns, sort, filter: await source.pin(filter as F, caller) };
      return start(request, context, { authorities: source.authorities(caller) });
    },
  });
}
