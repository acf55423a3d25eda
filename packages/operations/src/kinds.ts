import type { BatchCall, Caller, Origin, Projection, Tool, ToolContext } from '@bpms/kernel';
import type { ExportBatches, ExportColumn, TableFormat } from '@bpms/tabular';
import { z } from 'zod';
import type { FileItems } from './file-items.ts';
import type { SourceItem } from './source-item.ts';

export const STATUSES = ['working', 'completed', 'failed', 'cancelled'] as const;
export type OperationStatus = (typeof STATUSES)[number];

/** The output of every tool that starts an operation. */
export const operationStarted = z.object({
  operationId: z.uuid(),
  status: z.enum(STATUSES),
  pollInterval: z.int().positive().describe('Milliseconds to wait between calls of operation_get.'),
});
export type OperationStarted = z.infer<typeof operationStarted>;

/** Spread it into the input of a tool that starts a bulk operation. */
export const dryRunInput = {
  dryRun: z.boolean().optional().describe('Reports which items would fail, and changes nothing.'),
};

export interface StartOptions {
  /** What this input needs beyond the kind's authorities. Running it and reading its result need them too. */
  authorities?: readonly string[];
}

/** Resolves once the operation is durable. The same command id gives the same operation. The input is plain JSON. */
export type StartOperation<Input> = (
  input: Input,
  context: Pick<ToolContext, 'caller' | 'origin'> & Partial<Pick<ToolContext, 'touch'>>,
  options?: StartOptions,
) => Promise<OperationStarted>;

interface Kind {
  /** The name of the tool that starts it. Operations are stored under it. */
  name: string;
  /** What starting it needs. */
  authorities: readonly string[];
}

export interface OperationContext {
  operationId: string;
  /** As resolved when this attempt began. */
  caller: Caller;
  /** Has no command id: derive one from the operation's id for each effect. */
  origin: Origin;
  /** Aborts when the operation is cancelled or must leave this worker. Let the error that follows escape. */
  signal: AbortSignal;
  /** The last value given to `progress` by an earlier attempt. */
  checkpoint: unknown;
  /**
   * A safe point, cheap enough for every page: it throws when the operation must stop or its caller has lost the
   * right to it. Counts are saved a few times a second, a checkpoint always.
   */
  progress(done: number, total?: number, checkpoint?: unknown): Promise<void>;
  /** Stores the file that the result's URL serves. */
  saveFile(name: string, content: AsyncIterable<Uint8Array>): Promise<void>;
}

export interface PlainResult {
  succeeded: number;
  /** A few more figures, shown with the result. */
  details?: Record<string, unknown>;
}

export interface PlainKind<Input> extends Kind {
  /**
   * Runs again after a crash or an unavailable store, so it must be safe to repeat.
   * Any other error fails the operation.
   */
  run(input: Input, context: OperationContext): Promise<PlainResult>;
}

export interface BulkKind<Input, Item> extends Kind {
  /**
   * Runs each item through the tool pipeline, with a command id derived from the operation and the row, and with
   * `call.cause.operationId`. It must recognise a repeated command id and succeed again. It need not be registered.
   * The items of a batch run at the same time.
   */
  tool: Tool;
  /** Read to its end and stored before the first item runs, so a search's result cannot shift under the operation. */
  items(input: Input, context: OperationContext): Iterable<SourceItem<Item>> | AsyncIterable<SourceItem<Item>>;
  /** For a dry run: throws what the tool would throw, and changes nothing. */
  check?(input: Item, context: ToolContext): Promise<unknown>;
  /** Replaces the tool's `run` where a batch costs less than its items. One result per call, in order. */
  runBatch?(calls: BatchCall<Item>[]): Promise<PromiseSettledResult<unknown>[]>;
  /** The operation slows down while these lag. */
  projections: readonly Projection[];
}

export interface AppliedItem<Item> {
  input: Item;
  label?: string;
  /** The command id that it ran with. */
  commandId: string;
}

export interface BulkOperation<Input, Item> {
  start: StartOperation<Input & { dryRun?: boolean }>;
  /**
   * The items that an ended operation of this kind applied, for undoing it. Rejects with `operation.not-found` if
   * the caller may not read it, and with `operation.not-applicable` if it is of another kind, a dry run or working.
   */
  applied(caller: Caller, operationId: string): Promise<AsyncIterable<AppliedItem<Item>>>;
}

export interface ExportTable {
  /** The file's name, without an extension. */
  name: string;
  columns: readonly ExportColumn[];
  total: number;
  /** Pages of rows. */
  pages: ExportBatches;
}

export interface ExportKind<Input> extends Kind {
  table(input: Input, context: OperationContext): Promise<ExportTable>;
}

/** Features declare their kinds when they are built. */
export interface OperationKinds {
  define<Input>(kind: PlainKind<Input>): StartOperation<Input>;
  defineBulk<Input, Item>(kind: BulkKind<Input, Item>): BulkOperation<Input, Item>;
  defineExport<Input extends { format: TableFormat }>(kind: ExportKind<Input>): StartOperation<Input>;
  fileItems: FileItems;
}
