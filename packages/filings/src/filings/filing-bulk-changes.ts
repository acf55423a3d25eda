import { PERSON, type Tool } from '@bpms/kernel';
import type { OperationKinds } from '@bpms/operations';
import { defineBulkChange } from '../bulk/bulk-change.ts';
import { defineBulkReopen } from '../bulk/bulk-reopen.ts';
import type { People } from '../people.ts';
import { note } from '../text.ts';
import { newOwner, type FilingCommands } from './filing-commands.ts';
import type { FilingSelector } from './filing-selector.ts';
import type { FilingStore } from './filing-store.ts';
import { decideClose, decideReopen, decideTransfer } from './filing.ts';

const WAYS = 'Select by one of filter, numbers, filingIds or fileId.';

export function filingBulkChanges(
  operations: OperationKinds,
  parts: { store: FilingStore; commands: FilingCommands; selector: FilingSelector; people: People },
): Tool[] {
  const { store, commands, selector, people } = parts;

  const transfer = defineBulkChange(operations, {
    name: 'filing_bulk_transfer',
    description: `Starts an operation that gives many filings to another owner. ${WAYS}`,
    action: 'bulk-transfer',
    selector,
    tool: commands.transfer,
    shape: { owner: newOwner, note },
    async prepare(input, caller) {
      const owner = await people.assignee(caller, input.owner);
      return {
        input: { owner },
        summary: (filings) => `Transfer ${filings} to ${PERSON}`,
        person: { userId: owner, by: 'name' },
      };
    },
    item: (filingId, { owner, note }) => ({ filingId, owner, note }),
    check: async ({ filingId, owner }, context) => decideTransfer(await store.load(filingId, context), owner),
  });

  const closing = defineBulkChange(operations, {
    name: 'filing_bulk_close',
    description: `Starts an operation that closes many filings. ${WAYS}`,
    action: 'bulk-close',
    selector,
    tool: commands.close,
    shape: { note },
    prepare: async () => ({ input: {}, summary: (filings) => `Close ${filings}` }),
    item: (filingId, { note }) => ({ filingId, note }),
    check: async ({ filingId }, context) => decideClose(await store.load(filingId, context)),
  });

  const reopen = defineBulkReopen(operations, {
    noun: 'filing',
    source: selector.source,
    closing,
    idOf: ({ filingId }) => filingId,
    tool: commands.reopen,
    reopen: ({ id, closedBy, note }, context) =>
      store.change(id, context, (filing) => ({ ...decideReopen(filing, closedBy), note })),
    check: async ({ id, closedBy }, context) => decideReopen(await store.load(id, context), closedBy),
  });

  return [transfer.tool, closing.tool, reopen];
}
