import { randomInt } from 'node:crypto';
import { pause } from '../lifecycle.ts';

/** Lower-case letters only, so it is valid as the name of a category, queue, view or blob. */
export const uniqueName = (prefix = 'test'): string =>
  prefix + String.fromCharCode(...Array.from({ length: 12 }, () => randomInt(97, 123)));

/** Repeats the assertions until they hold, and throws their last failure when the time is up. */
export async function eventually<T>(assert: () => T | Promise<T>, timeoutMs = 45_000): Promise<T> {
  for (const deadline = Date.now() + timeoutMs; ; await pause(10)) {
    try {
      return await assert();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function collect<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
