import { coreProblem, defineTool, requireAuthorities, type Caller, type Tool, type ToolContext } from '@bpms/kernel';
import { z } from 'zod';
import { day } from '../calendar.ts';
import { deferFailure } from '../defer-failure.ts';
import { filingId } from '../filings/filing-commands.ts';
import type { FilingStore } from '../filings/filing-store.ts';
import { requireOpen } from '../filings/filing.ts';
import { roleInput, userInput, type People } from '../people.ts';
import { note, text } from '../text.ts';
import type { TaskStore } from './task-store.ts';
import { decideClaim, decideClose, decideComplete, decideReassign, decideReopen } from './task.ts';
import type { Assignment, TaskDetails } from './task.ts';

export const taskId = z.uuid().toLowerCase();

export const assignmentInput = { assignee: userInput.optional(), role: roleInput.optional() };

export async function assignmentOf(
  people: People,
  caller: Caller,
  { assignee, role }: { assignee?: string; role?: string },
): Promise<Assignment> {
  if (!assignee === !role) throw coreProblem('core.validation-failed', 'Give either an assignee or a role.');
  return {
    assigneeId: assignee ? await people.assignee(caller, assignee) : null,
    roleId: (await people.pinRole(caller.tenant, role)) ?? null,
  };
}

export type TaskCommands = Record<'create' | 'claim' | 'reassign' | 'complete' | 'close' | 'reopen', Tool>;

export function taskCommands(store: TaskStore, filings: FilingStore, people: People): TaskCommands {
  const writing = {
    toolset: 'tasks',
    authorities: ['tasks.read', 'tasks.write'],
    behavior: 'mutating',
    output: z.object({ id: z.uuid() }),
  } as const;

  async function onFiling(reference: string, context: ToolContext): Promise<Partial<TaskDetails>> {
    requireAuthorities(context.caller, ['filings.read']);
    const filing = await filings.load(reference, context);
    requireOpen(filing);
    return { filingId: filing.id, filingNumber: filing.number };
  }

  return {
    create: defineTool({
      ...writing,
      name: 'task_create',
      description: 'Creates a task, alone or on an open filing, for either an assignee or a role. By default for you.',
      route: { method: 'post', path: '/tasks', status: 201 },
      input: z.strictObject({
        title: text(300).min(1, 'A task needs a title'),
        description: text(10_000).optional(),
        dueDate: day.optional(),
        filingId: filingId.optional(),
        ...assignmentInput,
      }),
      run: async ({ filingId, role, assignee, ...details }, context) => ({
        id: await store.create(context, async () => ({
          details: { ...details, ...(filingId && (await onFiling(filingId, context))) },
          to: await assignmentOf(people, context.caller, assignee || role ? { assignee, role } : { assignee: 'me' }),
        })),
      }),
    }),

    claim: defineTool({
      ...writing,
      name: 'task_claim',
      description: 'Takes an unclaimed task of one of your roles for yourself.',
      route: { method: 'post', path: '/tasks/{taskId}/claim' },
      input: z.strictObject({ taskId }),
      run: (input, context) => store.change(input, context, (task) => decideClaim(task, context.caller)),
    }),

    reassign: defineTool({
      ...writing,
      name: 'task_reassign',
      description: 'Gives an open task to either another assignee or a role.',
      route: { method: 'post', path: '/tasks/{taskId}/reassign' },
      input: z.strictObject({ taskId, ...assignmentInput, note }),
      async run(input, context) {
        const to = await deferFailure(assignmentOf(people, context.caller, input));
        return store.change(input, context, (task) => decideReassign(task, to()));
      },
    }),

    complete: defineTool({
      ...writing,
      name: 'task_complete',
      description: 'Marks a task in your tray as done.',
      route: { method: 'post', path: '/tasks/{taskId}/complete' },
      input: z.strictObject({ taskId, note }),
      run: (input, context) => store.change(input, context, (task) => decideComplete(task, context.caller)),
    }),

    close: defineTool({
      ...writing,
      name: 'task_close',
      description: 'Ends a task without its being done. For finished work, use task_complete.',
      behavior: 'destructive',
      route: { method: 'post', path: '/tasks/{taskId}/close' },
      input: z.strictObject({ taskId, note }),
      async preview({ taskId }, { caller }) {
        const task = await store.load(taskId, caller);
        decideClose(task);
        return { summary: `Close the task: ${task.title}`, targets: [taskId] };
      },
      run: (input, context) => store.change(input, context, decideClose),
    }),

    reopen: defineTool({
      ...writing,
      name: 'task_reopen',
      description: 'Reopens a completed or closed task.',
      route: { method: 'post', path: '/tasks/{taskId}/reopen' },
      input: z.strictObject({ taskId, note }),
      run: (input, context) => store.change(input, context, (task) => decideReopen(task)),
    }),
  };
}
