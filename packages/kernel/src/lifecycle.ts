import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

/** Stops something that was started, and resolves when its open work is done. */
export type Stop = () => Promise<void>;

/** Starts the steps in order. The result stops them in reverse, as does a step that fails. */
export async function startAll(steps: readonly (() => Stop | Promise<Stop>)[]): Promise<Stop> {
  const stops: Stop[] = [];
  const stopAll = async (): Promise<void> => {
    for (const stop of stops.splice(0).reverse()) await stop();
  };
  try {
    for (const step of steps) stops.push(await step());
  } catch (error) {
    await stopAll();
    throw error;
  }
  return stopAll;
}

/** Waits, but ends early and quietly when the signal aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** Runs the task again and again, `intervalMs` apart, until the signal aborts. A failure is logged. */
export async function repeat(
  { name, intervalMs, signal, logger }: { name: string; intervalMs: number; signal: AbortSignal; logger: Logger },
  task: () => Promise<void>,
): Promise<void> {
  while (!signal.aborted) {
    await task().catch((err: unknown) => {
      if (!signal.aborted) logger.error({ err }, `${name} failed`);
    });
    await pause(intervalMs, signal);
  }
}

/** Runs a task that does not reject until it is stopped. */
export function background(task: (signal: AbortSignal) => Promise<void>): Stop {
  const controller = new AbortController();
  const running = task(controller.signal);
  return () => {
    controller.abort();
    return running;
  };
}

/** Starts independent steps side by side, and stops them so. If one fails, the others are stopped. */
export async function startTogether(steps: readonly (() => Stop | Promise<Stop>)[]): Promise<Stop> {
  const results = await Promise.allSettled(steps.map(async (step) => step()));
  const stopAll = async (): Promise<void> => {
    await Promise.all(results.flatMap((result) => (result.status === 'fulfilled' ? [result.value()] : [])));
  };
  const failed = results.find((result) => result.status === 'rejected');
  if (!failed) return stopAll;
  await stopAll();
  throw failed.reason;
}
