import { auditable, defineTool, parseInput, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { day } from '../calendar.ts';
import { deferFailure } from '../defer-failure.ts';
import { userInput, type People } from '../people.ts';
import { note, text } from '../text.ts';
import { filingIdentity, type FilingStore } from './filing-store.ts';
import { decideClose, decideReopen, decideTransfer, decideUpdate, requireOpen } from './filing.ts';

const MAX_FIELDS = 50;

export const filingId = auditable(text(40)).describe("The filing's id or number.");

const customFields = z
  .record(z.string(), text(2000))
  .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, `A filing has at most ${MAX_FIELDS} custom fields`)
  .refine(
    (fields) => Object.keys(fields).every((name) => name.trim() && name.length <= 100),
    'The name of a custom field has 1 to 100 characters',
  )
  .optional();

export const newOwner = userInput.min(1);

const subject = text(1000).min(1, 'A filing needs a subject');

const details = {
  sender: text(300).optional(),
  type: text(100).optional().describe('Any category, such as Invoice or Complaint.'),
  fields: customFields.describe('Custom fields, by name.'),
};

const newFiling = z.strictObject({
  subject,
  ...details,
  dueDate: day.optional(),
  owner: userInput.optional(),
});

export type FilingCommands = Record<'create' | 'update' | 'comment' | 'transfer' | 'close' | 'reopen', Tool>;

export function filingCommands(store: FilingStore, people: People): FilingCommands {
  const writing = { toolset: 'filings', authorities: ['filings.write'], output: filingIdentity } as const;
  const managing = { ...writing, authorities: ['filings.read', 'filings.manage'] } as const;
  return {
    create: defineTool({
      ...writing,
      name: 'filing_create',
      description: 'Registers a filing (a case or a piece of correspondence) and numbers it. You own it by default.',
      behavior: 'mutating',
      route: { method: 'post', path: '/filings', status: 201 },
      input: newFiling,
      run: ({ owner, ...details }, context) => store.register(details, people.assignee(context.caller, owner), context),
    }),

    update: defineTool({
      ...writing,
      name: 'filing_update',
      description: 'Changes the given details or custom fields of an open filing. An empty text removes one.',
      authorities: ['filings.read', 'filings.write'],
      behavior: 'mutating',
      route: { method: 'patch', path: '/filings/{filingId}' },
      input: z.strictObject({
        filingId,
        subject: subject.optional(),
        ...details,
        dueDate: text(10)
          .refine((date) => date === '' || day.safeParse(date).success, 'Expected a date as YYYY-MM-DD')
          .optional()
          .describe('YYYY-MM-DD.'),
      }),
      run: ({ filingId, ...changes }, context) =>
        store.change(filingId, context, (filing) => {
          const event = decideUpdate(filing, changes);
          parseInput(customFields, event.details.fields);
          return event;
        }),
    }),

    comment: defineTool({
      ...writing,
      name: 'filing_comment',
      description: "Adds a comment to a filing's history.",
      authorities: ['filings.read', 'filings.write'],
      behavior: 'mutating',
      route: { method: 'post', path: '/filings/{filingId}/comments', status: 201 },
      input: z.strictObject({ filingId, text: text(10_000).min(1) }),
      run: ({ filingId, text }, context) =>
        store.change(filingId, context, () => ({ type: 'FilingCommented', note: text })),
    }),

    transfer: defineTool({
      ...managing,
      name: 'filing_transfer',
      description: 'Gives an open filing to another owner.',
      behavior: 'mutating',
      route: { method: 'post', path: '/filings/{filingId}/transfer' },
      input: z.strictObject({ filingId, owner: newOwner, note }),
      async run({ filingId, owner, note }, context) {
        const ownerId = await deferFailure(people.assignee(context.caller, owner));
        return store.change(filingId, context, (filing) => ({ ...decideTransfer(filing, ownerId()), note }));
      },
    }),

    close: defineTool({
      ...managing,
      name: 'filing_close',
      description: 'Closes one filing. For several, use filing_bulk_close.',
      behavior: 'destructive',
      route: { method: 'post', path: '/filings/{filingId}/close' },
      input: z.strictObject({ filingId, note }),
      async preview({ filingId, note }, context) {
        const filing = await store.load(filingId, context);
        requireOpen(filing);
        const { id, number, details } = filing;
        return { summary: `Close filing ${number}: ${details.subject}`, targets: [id], input: { filingId: id, note } };
      },
      run: ({ filingId, note }, context) =>
        store.change(filingId, context, (filing) => ({ ...decideClose(filing), note })),
    }),

    reopen: defineTool({
      ...managing,
      name: 'filing_reopen',
      description: 'Reopens a closed filing.',
      behavior: 'mutating',
      route: { method: 'post', path: '/filings/{filingId}/reopen' },
      input: z.strictObject({ filingId, note }),
      run: ({ filingId, note }, context) =>
        store.change(filingId, context, (filing) => ({ ...decideReopen(filing), note })),
    }),
  };
}
