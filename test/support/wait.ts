import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats the check until it gives a truthy value, and returns that. An error counts as "not yet". */
export async function until<T>(
  check: () => T | Promise<T>,
  timeoutMs = 45_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const deadline = Date.now() + timeoutMs;
  for (let wait = 10; ; wait = Math.min(wait * 1.5, 200)) {
    let cause;
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Still waiting for: ${check}`, { cause });
    await sleep(wait);
  }
}

/** A promise that the test opens. */
export function gate() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}
