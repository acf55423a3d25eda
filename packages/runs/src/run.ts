import type { ToolResult } from '@bpms/agent';
import { streamName, type Credential, type EventMeta, type ProblemBody } from '@bpms/kernel';
import type { AssistantMessage, ModelStep, ReasoningEffort, Usage } from '@bpms/models';

export const CATEGORY = 'run';
export const STATUSES = ['queued', 'running', 'completed', 'error'] as const;
export const PERMISSIONS = ['read_only', 'allow_edits'] as const;
export type Status = (typeof STATUSES)[number];

export const runStream = (tenant: string, runId: string): string => streamName(CATEGORY, tenant, runId);

/** What holds for all the prompts of a run. */
export interface RunTerms {
  userId: string;
  appId: string;
  projectId: string;
  projectName: string;
  model: string;
  reasoningEffort: ReasoningEffort;
  /** The member whose provider key pays for it. */
  keyOwnerId?: string;
}

export interface PromptTerms {
  /** The id of the command that queued it. */
  id: string;
  text: string;
  credential: Credential;
  /** What the credential held when it queued the prompt. */
  authorities: string[];
  permission: (typeof PERMISSIONS)[number];
  permittedBranches: string[] | null;
  webhookUrl?: string;
}

export interface Approval {
  confirmationId: string;
  url: string;
  tool: string;
  expiresAt: number;
}

export interface CallEnd extends ToolResult {
  /** What the model's request stood for, if it went through the tool that calls other tools. */
  called?: { name: string; input?: object };
  /** Those that the tool declares. */
  authorities: readonly string[];
}

/** The steps of one prompt, which `prompt` names by its index. `ms` is the working time that a step took. */
export type JournalEvent =
  | { type: 'PromptBegun' }
  | ({ type: 'ModelAnswered'; ms: number } & ModelStep)
  | ({ type: 'ToolCallEnded'; ms: number } & CallEnd)
  | ({ type: 'ApprovalRequested' } & Approval)
  | { type: 'PromptReported' };

/** `status` is the run's afterwards, for the listing. */
export type RunEvent =
  | ({ type: 'RunStarted' } & RunTerms)
  | ({ type: 'PromptQueued'; status: Status } & PromptTerms)
  | ({ prompt: number } & JournalEvent)
  | { type: 'PromptEnded'; prompt: number; status: Status; error?: ProblemBody }
  | { type: 'ApprovalSettled'; confirmationId: string };

/** A place in the history. */
export interface Entry {
  sequence: number;
  time: number;
}

export interface Step {
  message: AssistantMessage;
  /** A step of tool calls alone has no place of its own in the history. */
  entry?: Entry;
  results: (CallEnd & Entry)[];
}

export interface Prompt extends PromptTerms, Entry {
  index: number;
  begun: boolean;
  steps: Step[];
  usage: Usage;
  workedMs: number;
  approval?: Approval;
  end?: { time: number; error?: ProblemBody };
  /** Its usage is recorded and its webhook queued. */
  reported: boolean;
}

export interface Run {
  terms?: RunTerms;
  prompts: Prompt[];
  /** Confirmations whose outcome is known. One can settle before its request is in the journal. */
  settled: string[];
  entries: number;
  /** About the size of the history. */
  characters: number;
  createdAt: number;
  updatedAt: number;
}

export function initialRun(): Run {
  return { prompts: [], settled: [], entries: 0, characters: 0, createdAt: 0, updatedAt: 0 };
}

function evolvePrompt(run: Run, prompt: Prompt, event: Extract<RunEvent, { prompt: number }>, time: number): void {
  switch (event.type) {
    case 'PromptBegun':
      prompt.begun = true;
      break;
    case 'ModelAnswered': {
      const { message, usage, ms } = event;
      prompt.steps.push({ message, entry: message.text ? { sequence: ++run.entries, time } : undefined, results: [] });
      prompt.usage.inputTokens += usage.inputTokens;
      prompt.usage.outputTokens += usage.outputTokens;
      prompt.workedMs += ms;
      run.characters += JSON.stringify(message).length;
      break;
    }
    case 'ToolCallEnded':
      prompt.steps.at(-1)?.results.push({ ...event, sequence: ++run.entries, time });
      prompt.approval = undefined;
      prompt.workedMs += event.ms;
      run.characters += event.text.length;
      break;
    case 'ApprovalRequested':
      prompt.approval = event;
      break;
    case 'PromptEnded':
      prompt.end = { time, error: event.error };
      break;
    case 'PromptReported':
      prompt.reported = true;
      break;
  }
}

export function evolveRun(run: Run, event: RunEvent, { time }: EventMeta): Run {
  if (changesReport(event)) run.updatedAt = time;
  if (event.type === 'RunStarted') return { ...run, terms: event, createdAt: time };
  if (event.type === 'ApprovalSettled') run.settled.push(event.confirmationId);
  else if (event.type === 'PromptQueued') {
    const fresh = { begun: false, steps: [], usage: { inputTokens: 0, outputTokens: 0 }, workedMs: 0, reported: false };
    run.prompts.push({ ...event, ...fresh, index: run.prompts.length, sequence: ++run.entries, time });
    run.characters += event.text.length;
  } else {
    const prompt = run.prompts[event.prompt];
    if (prompt) evolvePrompt(run, prompt, event, time);
  }
  return run;
}

const UNSEEN = ['PromptReported', 'ApprovalSettled', 'WorkScheduled', 'WorkLeased'];

/** Whether a reader of the run can tell that the event happened. */
export const changesReport = ({ type }: { type: string }): boolean => !UNSEEN.includes(type);

/** The prompt that is running or next in line. */
export const openPrompt = ({ prompts }: Run): Prompt | undefined => prompts.find(({ end }) => !end);

/** The prompt that a worker has to do something for. */
export const duePrompt = ({ prompts }: Run): Prompt | undefined => prompts.find(({ reported }) => !reported);

export function statusOf(run: Run): Status {
  const open = openPrompt(run);
  if (open) return open.begun ? 'running' : 'queued';
  return run.prompts.at(-1)?.end?.error ? 'error' : 'completed';
}

/** A run that awaits approval needs a worker only once that is settled or has expired. */
export function dueAt(run: Run): number | undefined {
  const prompt = duePrompt(run);
  if (!prompt) return undefined;
  const { approval, end } = prompt;
  return approval && !end && !run.settled.includes(approval.confirmationId) ? approval.expiresAt : 0;
}

export const isCancelled = (run: Run): boolean => duePrompt(run)?.end?.error?.code === 'run.cancelled';
