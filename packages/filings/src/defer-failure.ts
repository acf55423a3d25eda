/**
 * Waits for a look-up, and throws its failure only when its value is asked for. A repeated command decides nothing,
 * so it keeps its first outcome even if the look-up would fail by now.
 */
export function deferFailure<T>(lookup: Promise<T>): Promise<() => T> {
  return lookup.then(
    (value) => () => value,
    (error: unknown) => () => {
      throw error;
    },
  );
}
