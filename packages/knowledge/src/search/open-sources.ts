import { pause, type Caller } from '@bpms/kernel';
import type { Upkeep } from '../indexing/upkeep.ts';
import { knowledgeProblem } from '../problems.ts';
import type { Catalog } from '../sources/catalog.ts';
import { readableSources, type Indexed, type Selection } from '../sources/readable.ts';
import type { IndexCache } from './index-cache.ts';

const WAIT_MS = 10_000;
const POLL_MS = 200;

/** The repositories that the caller may read, each with its index open. */
export type OpenSources = (caller: Caller, selection: Selection) => Promise<Indexed[]>;

/** Waits a little for a lost index to be rebuilt. One that cannot be fails the read, which would be wrong without it. */
export function sourceOpener(catalog: Catalog, cache: IndexCache, upkeep: Upkeep): OpenSources {
  return async (caller, selection) => {
    const { tenant } = caller;
    const readable = async (): Promise<Indexed[]> => readableSources(await catalog.load(tenant), caller, selection);
    const deadline = Date.now() + WAIT_MS;
    for (;;) {
      const sources = await readable();
      const opened = await Promise.all(sources.map(({ source, index }) => cache.open(tenant, source.repo, index.key)));
      if (!opened.includes(false)) return sources;

      // A blob is also gone once a newer index has replaced it.
      const current = await readable();
      const lost = sources.filter((_, place) => !opened[place]);
      if (!lost.every((entry) => current.includes(entry))) continue;
      const rebuilds = await Promise.all(lost.map((entry) => upkeep.rebuild(tenant, entry)));
      const broken = lost.find((_, place) => rebuilds[place] === 'failed' || rebuilds[place] === 'cancelled');
      if (broken) {
        throw knowledgeProblem(
          'knowledge.index-lost',
          `The index of ${broken.source.repo} was lost and could not be rebuilt. Reindex or remove that source, or ask for another project or repository.`,
        );
      }
      if (Date.now() > deadline) {
        throw knowledgeProblem('knowledge.rebuilding', 'The index is being rebuilt.', { retryAfterSeconds: 5 });
      }
      await pause(POLL_MS);
    }
  };
}
