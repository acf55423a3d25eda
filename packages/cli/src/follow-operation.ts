import { isRecord, pause } from '@bpms/kernel/basics';
import progress from 'cli-progress';
import type { Api } from './api-client.ts';
import { printJson } from './terminal.ts';

interface Operation {
  status: string;
  progress: { done: number; total?: number | null };
  result?: { failed?: unknown[] } | null;
}

/** Waits for an operation's end, with a progress bar on a terminal. */
async function followOperation(api: Api, operationId: string, pollInterval: number): Promise<Operation> {
  const bar = new progress.SingleBar(
    { format: '{bar} {percentage}% {value}/{total}', clearOnComplete: true },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0);
  try {
    for (let wait = 50; ; wait = Math.min(wait * 2, pollInterval)) {
      const operation = await api.tool<Operation>('operation_get', { operationId });
      if (operation.status !== 'working') return operation;
      bar.setTotal(operation.progress.total || operation.progress.done + 1);
      bar.update(operation.progress.done);
      await pause(wait);
    }
  } finally {
    bar.stop();
  }
}

/** Prints a tool's output or, if it started an operation, the operation's end. Any failure makes the exit code 1. */
export async function printOutcome(api: Api, output: unknown): Promise<void> {
  if (!isRecord(output) || typeof output.operationId !== 'string' || typeof output.pollInterval !== 'number')
    return printJson(output);
  const ended = await followOperation(api, output.operationId, output.pollInterval);
  printJson(ended);
  if (ended.status !== 'completed' || ended.result?.failed?.length) process.exitCode = 1;
}
