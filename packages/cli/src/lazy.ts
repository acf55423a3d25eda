/** A command's action that loads its code only when it runs, so that the other commands start at once. */
export function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => unknown>,
): (...args: Args) => Promise<void> {
  return async (...args) => void (await (await load())(...args));
}
