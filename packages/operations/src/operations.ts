import type { Files } from '@bpms/files';
import { duration, requireAuthorities, scanRows, type Core, type Feature, type Projection } from '@bpms/kernel';
import type { Notify } from '@bpms/notifications';
import { fileItemsOf } from './file-items.ts';
import type { AppliedItem, BulkKind, BulkOperation, OperationKinds, PlainKind, StartOperation } from './kinds.ts';
import { operationWork } from './life-cycle.ts';
import { operationTools } from './operation-tools.ts';
import { inputStream, MANAGE, operationStream } from './operation.ts';
import { operationsProjection, operationsTable } from './operations-projection.ts';
import { problem } from './problems.ts';
import { bulkRunner } from './run-bulk.ts';
import { exportAsPlain } from './run-export.ts';
import { commandIdOf, itemsThat } from './staged-items.ts';
import { createStore, readInput } from './store.ts';
import type { RunOperation } from './turn.ts';

export interface Operations extends OperationKinds {
  feature: Feature;
  /** How long a record is kept after its operation ends. */
  retentionMs: number;
}

export interface OperationsParts {
  files: Files;
  notifications: { notify: Notify };
  /** Projections that every bulk item feeds, whatever its kind. */
  pacedBy(): readonly Projection[];
}

export function createOperations(core: Core, { files, notifications, pacedBy }: OperationsParts): Operations {
  const retentionMs = core.settings.file('operations.retention', duration.prefault('7d'));
  const runners = new Map<string, RunOperation>();
  const work = operationWork(core, { runners, notify: notifications.notify, retentionMs });
  const store = createStore(core, work, retentionMs);

  function register<Input>(
    { name, authorities }: Pick<PlainKind<Input>, 'name' | 'authorities'>,
    run: RunOperation,
    isDryRun?: (input: Input) => boolean | undefined,
  ): StartOperation<Input> {
    if (runners.has(name)) throw new Error(`The operation ${name} is defined twice.`);
    runners.set(name, run);
    return (input, context, options) => {
      const needed = [...new Set([...authorities, ...(options?.authorities ?? [])])];
      return store.start({ kind: name, authorities: needed, dryRun: isDryRun?.(input) }, input, context);
    };
  }

  function define<Input>(kind: PlainKind<Input>): StartOperation<Input> {
    return register(kind, async (turn) => {
      turn.signal.throwIfAborted();
      return kind.run(await readInput<Input>(core.log, turn.operation), await turn.context());
    });
  }

  function defineBulk<Input, Item>(kind: BulkKind<Input, Item>): BulkOperation<Input, Item> {
    return {
      start: register(kind, bulkRunner(core, store, kind, pacedBy), ({ dryRun }) => dryRun),
      async applied(caller, operationId) {
        const operation = await store.load(caller, operationId);
        if (operation.kind !== kind.name || operation.dryRun || !operation.ended)
          throw problem('operation.not-applicable', `This needs a ${kind.name} that has ended and was no dry run.`);
        requireAuthorities(caller, operation.authorities);
        return (async function* (): AsyncGenerator<AppliedItem<Item>> {
          for await (const item of itemsThat('succeeded', core, operation))
            yield { input: item.input as Item, label: item.label, commandId: commandIdOf(operation, item) };
        })();
      },
    };
  }

  return {
    define,
    defineBulk,
    retentionMs,
    defineExport: (kind) => define(exportAsPlain(kind)),
    fileItems: fileItemsOf(files, core.settings),
    feature: {
      tools: operationTools(core, { store, files, retentionMs }),
      projections: [operationsProjection, work.projection],
      authorities: [MANAGE],
      start: work.start,
      async *personalStreams(tenant, ownerId) {
        const view = await core.views.current(operationsProjection);
        for await (const rows of scanRows(view, operationsTable, { tenant, where: { ownerId }, sort: 'createdAt' }))
          yield* rows.flatMap(({ id }) => [inputStream(tenant, id), operationStream(tenant, id)]);
      },
    },
  };
}
