export {
  type AppliedItem,
  type BulkKind,
  type BulkOperation,
  dryRunInput,
  type ExportKind,
  type ExportTable,
  type OperationContext,
  type OperationKinds,
  operationStarted,
  type OperationStarted,
  type OperationStatus,
  type PlainKind,
  type PlainResult,
  type StartOperation,
} from './kinds.ts';
export type { SourceItem } from './source-item.ts';
export { tableInput, type TableInput } from './file-items.ts';
export { createOperations, type Operations } from './operations.ts';
export type { OperationReport } from './report.ts';
export { createUserImport } from './user-import.ts';
