import { writeTable, type ExportBatch, type TableFormat } from '@bpms/tabular';
import type { ExportKind, PlainKind } from './kinds.ts';

/** Streams the table into the result file a page at a time, with a safe point at each. */
export function exportAsPlain<Input extends { format: TableFormat }>(kind: ExportKind<Input>): PlainKind<Input> {
  return {
    name: kind.name,
    authorities: kind.authorities,
    async run(input, context) {
      const { name, columns, total, pages } = await kind.table(input, context);
      let done = 0;
      async function* counted(): AsyncGenerator<ExportBatch> {
        for await (const page of pages) {
          await context.progress(done, Math.max(done, total));
          yield page;
          done += page.length;
        }
      }
      await context.saveFile(`${name}.${input.format}`, writeTable(input.format, columns, counted()));
      // Rows may have come or gone since they were counted.
      await context.progress(done, done);
      return { succeeded: done };
    },
  };
}
