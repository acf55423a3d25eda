import { Worker } from 'node:worker_threads';
import { distFile } from './dist-file.ts';
import { fairQueue, type FairQueueOptions } from './fair-queue.ts';
import { isProblem } from './problem.ts';
import { connect, type Call, type Methods } from './threads.ts';

const IDLE_MS = 5 * 60_000;

export interface ThreadPoolOptions extends FairQueueOptions {
  /** A built worker that answers through `connect`. */
  script: string;
  workerData?: unknown;
  /** A call that takes longer is ended with its thread. */
  time?: { ms: number; refusal(): Error };
}

interface Thread<Remote extends Methods> {
  worker: Worker;
  call: Call<Remote>;
}

/** Shares threads among tenants, a call to a thread. They start on demand, end when idle, and keep no process alive. */
export function threadPool<Remote extends Methods>(options: ThreadPoolOptions): (tenant: string) => Call<Remote> {
  const { script, workerData, time } = options;
  const idle = new Map<Thread<Remote>, NodeJS.Timeout>();
  const inTurn = fairQueue(options);

  /** The one used last, so that those that a peak started can end. */
  function take(): Thread<Remote> {
    const thread = [...idle.keys()].at(-1);
    if (thread) {
      clearTimeout(idle.get(thread));
      idle.delete(thread);
      return thread;
    }
    const worker = new Worker(distFile(script), { workerData, execArgv: [] });
    return { worker, call: connect<Remote>(worker, {}) };
  }

  function retire(thread: Thread<Remote>): void {
    idle.delete(thread);
    void thread.worker.terminate();
  }

  async function run<Result>(ask: (call: Call<Remote>) => Promise<Result>): Promise<Result> {
    const thread = take();
    let isSound = true;
    let lateness: Error | undefined;
    const timer =
      time &&
      setTimeout(() => {
        lateness = time.refusal();
        retire(thread);
      }, time.ms);
    try {
      thread.worker.ref();
      return await ask(thread.call);
    } catch (error) {
      isSound = isProblem(error);
      throw lateness ?? error;
    } finally {
      clearTimeout(timer);
      thread.worker.unref();
      if (isSound && !lateness) idle.set(thread, setTimeout(retire, IDLE_MS, thread).unref());
      else retire(thread);
    }
  }

  return (tenant) =>
    (method, ...args) =>
      inTurn(tenant, () => run((call) => call(method, ...args)));
}
