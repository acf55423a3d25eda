import { once } from 'node:events';
import { background, pause, type Logger, type Stop } from '@bpms/kernel';
import pRetry from 'p-retry';

const RESTART_MS = 1000;

export interface Session {
  /** Resolves with the error that ended it. */
  crashed: Promise<Error>;
  stop: Stop;
}

export interface Supervised {
  stop: Stop;
  isUp(): boolean;
}

/** Keeps a consumer running. kafkajs gives up on many errors, and its own restart cannot create a lost topic again. */
export async function supervise(name: string, logger: Logger, open: () => Promise<Session>): Promise<Supervised> {
  // A new cluster needs a moment to elect its group coordinator.
  let session: Session | undefined = await pRetry(open, { retries: 3, minTimeout: 200 });
  const stop = background(async (signal) => {
    const stopped = once(signal, 'abort').then(() => undefined);
    while (!signal.aborted) {
      try {
        session ??= await open();
        const crash = await Promise.race([session.crashed, stopped]);
        if (crash) throw crash;
      } catch (err) {
        session = undefined;
        logger.warn({ err }, `The consumer of ${name} stopped and will start again`);
        await pause(RESTART_MS, signal);
      }
    }
    await session
      ?.stop()
      .catch((err: unknown) => logger.warn({ err }, `The consumer of ${name} did not leave its group`));
  });
  return { stop, isUp: () => session !== undefined };
}
