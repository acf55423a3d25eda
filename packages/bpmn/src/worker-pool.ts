import { distFile, fairQueue, isProblem } from '@bpms/kernel';
import { connect, type Call } from '@bpms/kernel/threads';
import { Worker } from 'node:worker_threads';
import type { Limits } from './limits.ts';
import type { LocalEngine } from './local-engine.ts';
import { bpmnProblem } from './problems.ts';

export type Job<Result> = (call: Call<LocalEngine>) => Promise<Result>;

interface Thread {
  worker: Worker;
  call: Call<LocalEngine>;
}

const IDLE_MS = 5 * 60_000;

/** Runs jobs on threads that start on demand, end when idle, and never keep the process alive. */
export function workerPool(limits: Limits): <Result>(tenant: string, job: Job<Result>) => Promise<Result> {
  const idle = new Map<Thread, NodeJS.Timeout>();
  const refusal = (): Error =>
    bpmnProblem('bpmn.busy', 'Too many diagrams are waiting. Try again in a moment.', { retryAfterSeconds: 1 });
  const inTurn = fairQueue({ places: limits.workers, spare: limits.workers, backlog: { most: limits.queue, refusal } });

  /** The one used last, so that those that a peak started can end. */
  function takeThread(): Thread {
    const thread = [...idle.keys()].at(-1);
    if (thread) {
      clearTimeout(idle.get(thread));
      idle.delete(thread);
      return thread;
    }
    const worker = new Worker(distFile('bpmn.worker.js'), { workerData: limits, execArgv: [] });
    return { worker, call: connect<LocalEngine>(worker, {}) };
  }

  function retire(thread: Thread): void {
    idle.delete(thread);
    void thread.worker.terminate();
  }

  async function run<Result>(job: Job<Result>): Promise<Result> {
    const thread = takeThread();
    let isSound = true;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      retire(thread);
    }, limits.timeMs);
    try {
      thread.worker.ref();
      return await job(thread.call);
    } catch (error) {
      if (isProblem(error)) throw error;
      isSound = false;
      if (!isLate) throw error;
      throw bpmnProblem('bpmn.too-complex', `The work on this diagram passed the limit of ${limits.timeMs} ms.`);
    } finally {
      clearTimeout(timer);
      thread.worker.unref();
      if (isSound && !isLate) idle.set(thread, setTimeout(retire, IDLE_MS, thread).unref());
      else retire(thread);
    }
  }

  return (tenant, job) => inTurn(tenant, () => run(job));
}
