import { toProblem, traced, type Problem } from '@bpms/kernel';
import { createWork } from '@bpms/work';
import { advancing } from './advance.ts';
import { decideEnd } from './decide.ts';
import { announceEnd } from './ending.ts';
import { openJournal, Pause, type Journal } from './journal.ts';
import type { RunJob, RunParts, RunWork } from './parts.ts';
import { problem } from './problems.ts';
import { CATEGORY, dueAt, duePrompt, evolveRun, initialRun, isCancelled, type RunTerms } from './run.ts';
import { isPassing } from './tool-step.ts';

/** A prompt that brings down its runner this often in a row is given up. */
const MAX_ATTEMPTS = 10;
const SPAN = { attributes: { 'gen_ai.operation.name': 'invoke_agent', 'gen_ai.agent.name': 'run' } };

export function createRunWork(parts: RunParts): RunWork {
  const { limits, logger } = parts;
  const advance = advancing(parts);

  /** How the prompt ended, or undefined if it goes on in a later turn. */
  async function attempt(job: RunJob, terms: RunTerms, journal: Journal): Promise<{ failure?: Problem } | undefined> {
    if (job.attempt > MAX_ATTEMPTS && !journal.prompt.approval)
      return { failure: problem('run.interrupted', 'The run was interrupted too often.') };
    try {
      await advance(job, terms, journal);
      return {};
    } catch (error) {
      if (error instanceof Pause || job.signal.aborted) return undefined;
      const failure = toProblem(error);
      if (failure.status === 500) logger.error({ err: failure }, 'A run failed');
      return isPassing(failure) && journal.mayRetry() ? undefined : { failure };
    }
  }

  /** One prompt at most, so that a run with many waits its turn like any other. */
  async function run(job: RunJob): Promise<void> {
    const { terms } = job.state;
    const prompt = duePrompt(job.state);
    if (!terms || !prompt) return;
    const journal = openJournal(job, prompt);

    const ended = !prompt.end && (await traced('invoke_agent run', SPAN, () => attempt(job, terms, journal)));
    if (ended) await job.execute(journal.origin, (state) => decideEnd(state, prompt.index, ended.failure?.toJSON()));
    if (!journal.prompt.end) return;
    await announceEnd(parts, journal.runId, terms, journal.prompt, job.interrupted);
    await journal.append({ type: 'PromptReported' });
  }

  return createWork(parts, {
    category: CATEGORY,
    service: 'agent-runner',
    concurrency: limits.perRunner,
    perTenant: limits.perTenant,
    initial: initialRun,
    evolve: evolveRun,
    dueAt,
    cancelled: isCancelled,
    run,
  });
}
