import { setImmediate as nextTick } from 'node:timers/promises';
import { currentTraceparent } from '@bpms/kernel';

/** A post or broadcast, with its trace. A record of the inbox topic holds a list of them. */
export type Letter<M> = [message: M, traceparent: string | null];

/**
 * Joins one tick's letters to the same key into one record. An answer's chunks come in bursts, and kafkajs spends far
 * more on each record than on each byte.
 */
export function bundled(
  send: (key: string, text: string) => Promise<void>,
): (key: string, message: object) => Promise<void> {
  const open = new Map<string, { letters: string[]; sent: Promise<void> }>();
  return async (key, message) => {
    const letter = JSON.stringify([message, currentTraceparent() ?? null] satisfies Letter<object>);
    let bundle = open.get(key);
    if (!bundle) {
      const letters: string[] = [];
      const sent = nextTick().then(() => {
        open.delete(key);
        return send(key, `[${letters.join()}]`);
      });
      open.set(key, (bundle = { letters, sent }));
    }
    bundle.letters.push(letter);
    return bundle.sent;
  };
}
