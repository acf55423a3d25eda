import { createHash } from 'node:crypto';

/** The same parts give the same choices. Each client and each fault has its own, since timing decides their order. */
export function seeded(...parts: (string | number)[]) {
  let draws = 0;
  const fraction = () =>
    createHash('sha256')
      .update(JSON.stringify([parts, draws++]))
      .digest()
      .readUInt32BE() /
    2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(fraction() * (most - least + 1));
  return {
    between,
    pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)],
    /** Deals every item once before any comes again. */
    *deal<T>(items: readonly T[]): Generator<T, never> {
      for (;;) {
        const deck = [...items];
        while (deck.length > 0) yield* deck.splice(between(0, deck.length - 1), 1);
      }
    },
  };
}
export type Random = ReturnType<typeof seeded>;
