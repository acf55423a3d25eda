import type { Uploads } from '@bpms/files';
import type { Caller, Settings } from '@bpms/kernel';
import {
  CODE_PAGES,
  DATE_ORDERS,
  openTable,
  tableLimits,
  type Columns,
  type ReadOptions,
  type Values,
} from '@bpms/tabular';
import { z } from 'zod';
import type { SourceItem } from './source-item.ts';

/** Spread it into the input of a tool that reads its items from an upload. */
export const tableInput = {
  fileId: z.uuid().optional().describe('An uploaded CSV or xlsx file. file_request_upload gets one from the person.'),
  sheet: z.string().max(100).optional().describe('The sheet to read, if several have the columns.'),
  encoding: z.enum(CODE_PAGES).optional().describe('The code page of a CSV file, if a refusal asks for it.'),
  dateOrder: z.enum(DATE_ORDERS).optional().describe('How to read a date such as 01/02/2027.'),
};

export interface TableInput extends Pick<ReadOptions<Columns>, 'sheet' | 'encoding' | 'dateOrder'> {
  fileId: string;
}

/** The rows of an upload as items. A row that cannot be read becomes an item with its problem. */
export type FileItems = <const C extends Columns, Item>(
  caller: Caller,
  input: TableInput,
  options: Pick<ReadOptions<C>, 'columns' | 'keepOthers' | 'signal'>,
  toItem: (values: Values<C>, others: Record<string, string>, row: number) => SourceItem<Item>,
) => AsyncGenerator<SourceItem<Item>>;

export function fileItemsOf(uploads: Uploads, settings: Settings): FileItems {
  const limits = tableLimits(settings);
  return async function* (caller, { fileId, sheet, encoding, dateOrder }, options, toItem) {
    const bytes = async (): Promise<AsyncIterable<Uint8Array>> => (await uploads.open(caller, fileId)).content;
    const table = await openTable(bytes, { ...options, limits, sheet, encoding, dateOrder });
    for await (const rows of table.batches()) {
      for (const entry of rows) {
        const { row } = entry;
        yield entry.problem ? { row, problem: entry.problem } : { row, ...toItem(entry.values, entry.others, row) };
      }
    }
  };
}
