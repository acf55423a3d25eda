import type { Egress } from '@bpms/egress';
import type { Core } from '@bpms/kernel';
import type { Models } from '@bpms/models';
import type { OperationContext, PlainResult } from '@bpms/operations';
import { createReadStream } from 'node:fs';
import { gitTransport } from '../git/git-transport.ts';
import type { Locate } from '../git/location.ts';
import { knowledgeProblem } from '../problems.ts';
import { copyIndex, removeStaleFolders, withScratchFolder } from '../scratch.ts';
import type { KnowledgeSettings } from '../settings.ts';
import { decideSwap, loginContext, requireSource, type Catalog } from '../sources/catalog.ts';
import { placeAt } from '../sources/place.ts';
import type { BuildHost } from './build-index.ts';
import { buildOnThread } from './build-on-thread.ts';
import { embedPatiently } from './embed-patiently.ts';
import { isCurrentFormat, newIndexKey } from './index-keys.ts';

export interface IndexRequest {
  repo: string;
  onlyIfChanged?: boolean;
}

export interface IndexerParts extends Pick<Core, 'access' | 'blobs' | 'vault'> {
  catalog: Catalog;
  config: KnowledgeSettings;
  egress: Egress;
  locate: Locate;
  models: Pick<Models, 'embedder'>;
}

/** Builds a new index beside the one that serves. One event swaps it in, so a failure anywhere changes nothing. */
export async function indexSource(
  { access, blobs, vault, catalog, config, egress, locate, models }: IndexerParts,
  { repo, onlyIfChanged }: IndexRequest,
  context: OperationContext,
): Promise<PlainResult> {
  const { caller, origin } = context;
  const { tenant } = caller;
  const startedAt = Date.now();
  const { source, index: serving } = requireSource(await catalog.load(tenant), repo);
  const location = await locate(tenant, source.url);
  const login = source.login && (await vault.open(loginContext(tenant, source.url), source.login));
  const embedder = (await models.embedder(caller))?.id;
  const previous = serving && isCurrentFormat(serving.key) ? serving : undefined;
  const timeout = AbortSignal.timeout(config.indexTimeoutMs);
  const signal = AbortSignal.any([context.signal, timeout]);
  const changed = (what: string): Error =>
    knowledgeProblem('knowledge.source-changed', `The ${what} was changed during the indexing. Index it again.`);

  await removeStaleFolders(config.indexTimeoutMs);
  return withScratchFolder(async (folder) => {
    const { limits } = config;
    const host: BuildHost = {
      git: (request) => {
        if (location.type === 'local') throw new Error('A local repository needs no network.');
        return gitTransport(egress, location, { login, folder, maxBytes: limits.repositoryBytes, signal })(request);
      },
      previous: async () => previous && copyIndex(blobs, previous.key, folder),
      async embed(texts) {
        // Asked for each batch, so that nothing more goes to a provider that the tenant has left.
        const current = await models.embedder({ ...caller, settings: await access.settings(tenant) });
        if (!current || current.id !== embedder) throw changed('embedding model');
        return embedPatiently(current, texts, signal);
      },
      progress: (done, total) => context.progress(done, total),
    };
    const unlessAt = onlyIfChanged && previous?.embedder === embedder ? previous?.commitSha : undefined;
    const request = { location, branch: source.branch, folder, limits, embedder, unlessAt };
    const built = await buildOnThread(request, host, signal).catch((error: unknown) => {
      if (!timeout.aborted) throw error;
      throw knowledgeProblem('knowledge.timed-out', 'The indexing took longer than bpms.knowledge.index-timeout.');
    });
    if (!built) return { succeeded: 0, details: { commitSha: unlessAt } };

    const { file, total, files, branch, commitSha, kinds } = built;
    const key = newIndexKey(tenant);
    await blobs.put(key, createReadStream(file));
    // The last point at which a cancellation or a lost authority stops the swap.
    await context.progress(total, total);
    signal.throwIfAborted();
    const webUrl = source.webUrl ?? (location.type === 'remote' ? location.url.replace(/\.git$/, '') : undefined);
    const index = { key, place: placeAt(location), branch, commitSha, kinds, embedder, startedAt, webUrl };
    let unused: string | undefined;
    await catalog.execute(origin, (state) => {
      const current = requireSource(state, repo);
      if (current.source.url !== source.url || current.source.branch !== source.branch) throw changed('source');
      const events = decideSwap(current, index);
      unused = events.length > 0 ? current.index?.key : key;
      return events;
    });
    if (unused) await blobs.delete(unused);
    return { succeeded: files.changed + files.unchanged, details: { commitSha, kinds, files } };
  });
}
