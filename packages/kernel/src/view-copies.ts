import type { ReadStore, View } from './ports/read-store.ts';
import type { Projection } from './projection.ts';
import { viewName, type Generations } from './view-generations.ts';

/** The copies of each projection's view in the read store, one per generation. */
export interface ViewCopies {
  open(projection: Projection, generation: number): Promise<View>;
  /** Drops the copies that neither serve nor are being rebuilt. */
  sweep(projection: Projection): Promise<void>;
}

export function createViewCopies(readStore: ReadStore, generations: Generations): ViewCopies {
  const opened = new Map<string, View>();
  return {
    async open(projection, generation) {
      const name = viewName(projection, generation);
      const view = opened.get(name) ?? (await readStore.open(name, projection.tables));
      opened.set(name, view);
      return view;
    },

    async sweep(projection) {
      // Listed first: a copy exists only after the log names it, so none of these is too new to be known.
      const names = await readStore.views();
      const { active, shadow, latest } = await generations.load(projection);
      for (let generation = 0; generation <= latest; generation++) {
        const name = viewName(projection, generation);
        if (generation === active || generation === shadow) continue;
        opened.delete(name);
        if (names.includes(name)) await readStore.drop(name);
      }
    },
  };
}
