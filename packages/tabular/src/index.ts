export { HEADERS } from './common-headers.ts';
export { type TableLimits, tableLimits } from './limits.ts';
export { openTable } from './open-table.ts';
export {
  type ByteSource,
  type Column,
  type Columns,
  type Values,
  type CellProblem,
  type TableRow,
  CODE_PAGES,
  DATE_ORDERS,
  type DateOrder,
  type ReadOptions,
  type OpenTable,
  TABLE_FORMATS,
  type TableFormat,
  MEDIA_TYPES,
  type ExportColumn,
  type ExportCell,
  type ExportBatch,
  type ExportBatches,
} from './table.ts';
export { writeTable } from './write-table.ts';
