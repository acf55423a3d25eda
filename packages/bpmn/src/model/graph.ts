/** Depth-first search without recursion. Returns each node reached, after all that it led to. */
export function postorder<T>(roots: Iterable<T>, next: (node: T) => Iterable<T>, seen = new Set<T>()): T[] {
  const order: T[] = [];
  const stack: [T | undefined, Iterator<T>][] = [[undefined, roots[Symbol.iterator]()]];
  while (stack.length > 0) {
    const [node, successors] = stack.at(-1)!;
    const { done, value } = successors.next();
    if (done) {
      stack.pop();
      if (stack.length > 0) order.push(node!);
    } else if (!seen.has(value)) {
      seen.add(value);
      stack.push([value, next(value)[Symbol.iterator]()]);
    }
  }
  return order;
}

export const reachable = <T>(roots: Iterable<T>, next: (node: T) => Iterable<T>): Set<T> =>
  new Set(postorder(roots, next));

/** The values of each key, in their order. */
export function grouped<T, K, V>(items: Iterable<T>, entry: (item: T) => [K, V]): (key: K) => V[] {
  const groups = new Map<K, V[]>();
  for (const item of items) {
    const [key, value] = entry(item);
    if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  }
  return (key) => groups.get(key) ?? [];
}
