import { parseStreamName, type Origin } from '@bpms/kernel';
import { decideJournal } from './decide.ts';
import type { RunJob } from './parts.ts';
import type { JournalEvent, Prompt } from './run.ts';

/** How often in a row a step is tried when a provider or a service is away. */
const TRIES = 4;

/** Ends a worker's turn and leaves the prompt open, for a later turn to go on from the journal. */
export class Pause extends Error {}

/** One prompt's journal, in the hands of the worker that holds the run. */
export interface Journal {
  tenant: string;
  runId: string;
  origin: Origin;
  /** As of the last append. */
  readonly prompt: Prompt;
  append(event: JournalEvent): Promise<void>;
  /** The working time since the last lap. */
  lap(): number;
  /** Throws unless this worker should begin another step: the run is not cancelled, and the process is staying. */
  proceed(): Promise<void>;
  mayRetry(): boolean;
}

export function openJournal(job: RunJob, first: Prompt): Journal {
  const [runId = ''] = parseStreamName(job.stream).ids;
  const origin: Origin = { tenant: job.tenant, surface: 'run', actor: first.credential.userId };
  let lapStart = performance.now();
  let { attempt } = job;

  return {
    tenant: job.tenant,
    runId,
    origin,
    get prompt() {
      return job.state.prompts[first.index] ?? first;
    },
    async append(event) {
      await job.execute(origin, (run) => decideJournal(run, first.index, event));
      attempt = 0;
    },
    lap() {
      const before = lapStart;
      lapStart = performance.now();
      return Math.round(lapStart - before);
    },
    async proceed() {
      const { prompts } = await job.refresh();
      if (prompts[first.index]?.end || job.signal.aborted || job.draining.aborted) throw new Pause();
    },
    mayRetry: () => attempt < TRIES,
  };
}
