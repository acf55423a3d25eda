import { currentTraceparent } from '@bpms/kernel';
import type { Gather } from './gathering.ts';

/** A post or broadcast, with its trace. A record of the inbox topic holds a list of them. */
export type Letter<M> = [message: M, traceparent: string | null];

/**
 * Joins the letters to one key that leave together into one record. An answer's chunks come in bursts, and kafkajs
 * spends far more on each record than on each byte.
 */
export function bundled(
  gather: Gather,
  send: (key: string, text: string) => Promise<void>,
): (key: string, message: object, open?: number) => Promise<void> {
  const bundles = new Map<string, { letters: string[]; sent: Promise<void> }>();
  return async (key, message, open) => {
    const letter = JSON.stringify([message, currentTraceparent() ?? null] satisfies Letter<object>);
    let bundle = bundles.get(key);
    if (!bundle) {
      const letters: string[] = [];
      const sent = gather(open).then(() => {
        bundles.delete(key);
        return send(key, `[${letters.join()}]`);
      });
      bundles.set(key, (bundle = { letters, sent }));
    }
    bundle.letters.push(letter);
    return bundle.sent;
  };
}
