import { REASONING_EFFORTS } from '@bpms/models';
import { z } from 'zod';
import type { KnownRun } from './lookup.ts';
import { openPrompt, PERMISSIONS, STATUSES, statusOf, type Entry } from './run.ts';

const time = z.int().describe('Unix milliseconds.');

export const summarySchema = z.object({
  agentId: z.string(),
  kind: z.literal('agent'),
  status: z.enum(STATUSES),
  appId: z.string(),
  projectId: z.string(),
  createdAt: time,
});

export const cardSchema = summarySchema.extend({ projectName: z.string(), model: z.string(), updatedAt: time });

const historyItem = z.object({
  id: z.string(),
  sequence: z.int(),
  role: z.enum(['user', 'assistant', 'tool']),
  content: z.string(),
  toolName: z.string().nullable(),
  toolParameters: z.unknown(),
  isError: z.boolean(),
  createdAt: time,
});
type HistoryItem = z.output<typeof historyItem>;

const stateSchema = cardSchema.extend({
  reasoningEffort: z.enum(REASONING_EFFORTS),
  permission: z.enum(PERMISSIONS),
  permittedBranches: z.array(z.string()).nullable().describe('Null permits all.'),
  lastError: z.string().nullable(),
  lastErrorCode: z.string().nullable(),
  completedAt: time.nullable(),
  pendingConfirmation: z
    .object({ confirmationId: z.string(), url: z.string(), tool: z.string(), expiresAt: time })
    .nullable(),
  usage: z.object({ inputTokens: z.int(), outputTokens: z.int() }),
});

export const reportSchema = stateSchema.extend({
  history: z.array(historyItem).describe('The latest items, oldest first.'),
  changes: z
    .array(z.object({ branch: z.string(), path: z.string(), version: z.int() }))
    .describe('The versions of files that the run made.'),
});

export function summaryOf(run: KnownRun): z.output<typeof summarySchema> {
  const { id, terms, createdAt } = run;
  const { appId, projectId } = terms;
  return { agentId: id, kind: 'agent', status: statusOf(run), appId, projectId, createdAt };
}

export function stateOf(run: KnownRun): z.output<typeof stateSchema> {
  const { terms, prompts, updatedAt } = run;
  const { permission, permittedBranches, approval, end } = openPrompt(run) ?? run.latest;
  const isPending = approval && !end && !run.settled.includes(approval.confirmationId);
  const total = (kind: 'inputTokens' | 'outputTokens'): number =>
    prompts.reduce((sum, { usage }) => sum + usage[kind], 0);
  return stateSchema.parse({
    ...terms,
    ...summaryOf(run),
    permission,
    permittedBranches,
    lastError: end?.error?.detail ?? null,
    lastErrorCode: end?.error?.code ?? null,
    updatedAt,
    completedAt: end?.time ?? null,
    pendingConfirmation: isPending ? approval : null,
    usage: { inputTokens: total('inputTokens'), outputTokens: total('outputTokens') },
  });
}

/** In the order in which it happened, so a follow-up stands where it was sent. */
export function historyOf({ id, prompts }: KnownRun): HistoryItem[] {
  const item = ({ sequence, time }: Entry, role: HistoryItem['role'], content: string): HistoryItem => ({
    id: `${id}:${sequence}`,
    sequence,
    role,
    content,
    toolName: null,
    toolParameters: null,
    isError: false,
    createdAt: time,
  });
  const items = prompts.map((prompt) => item(prompt, 'user', prompt.text));
  for (const { entry, message, results } of prompts.flatMap(({ steps }) => steps)) {
    if (entry) items.push(item(entry, 'assistant', message.text));
    for (const [index, result] of results.entries()) {
      const { name = null, input = null } = result.called ?? message.toolCalls?.[index] ?? {};
      items.push({
        ...item(result, 'tool', result.text),
        toolName: name,
        toolParameters: input,
        isError: result.isError,
      });
    }
  }
  return items.sort((a, b) => a.sequence - b.sequence);
}
