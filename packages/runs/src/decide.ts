import type { ProblemBody } from '@bpms/kernel';
import { problem } from './problems.ts';
import { openPrompt, statusOf, type JournalEvent, type PromptTerms, type Run, type RunEvent } from './run.ts';

export interface RunSize {
  prompts: number;
  characters: number;
}

export function decideQueue(run: Run, prompt: PromptTerms, most: RunSize): RunEvent[] {
  if (run.prompts.length >= most.prompts || run.characters >= most.characters) {
    const size = `${most.prompts} prompts and ${most.characters} characters`;
    throw problem('run.too-long', `A run can hold ${size}. Start another.`);
  }
  return [{ type: 'PromptQueued', ...prompt, status: openPrompt(run) ? statusOf(run) : 'queued' }];
}

/** A prompt ends once: whichever of its worker and a cancel comes second changes nothing. */
export function decideEnd({ prompts }: Run, index: number, error?: ProblemBody): RunEvent[] {
  if (prompts[index]?.end) return [];
  const final = error ? 'error' : 'completed';
  return [{ type: 'PromptEnded', prompt: index, error, status: index < prompts.length - 1 ? 'queued' : final }];
}

export function decideCancel(run: Run): RunEvent[] {
  const error = problem('run.cancelled', 'The run was cancelled.').toJSON();
  return run.prompts.flatMap(({ index }) => decideEnd(run, index, error));
}

/** A cancelled prompt never begins. A step that was under way is still kept, since it may have changed something. */
export function decideJournal({ prompts }: Run, index: number, event: JournalEvent): RunEvent[] {
  const isLate = prompts[index]?.reported || (prompts[index]?.end && event.type === 'PromptBegun');
  return isLate ? [] : [{ ...event, prompt: index }];
}
