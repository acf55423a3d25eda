import { createEgress } from '@bpms/egress';
import { background, repeat, type Core, type Feature } from '@bpms/kernel';
import type { Models } from '@bpms/models';
import type { OperationKinds } from '@bpms/operations';
import { editorRoutes } from './editor-routes.ts';
import { locator } from './git/location.ts';
import { indexSource, type IndexRequest } from './indexing/index-source.ts';
import { createUpkeep } from './indexing/upkeep.ts';
import { MANAGE } from './schemas.ts';
import { createIndexCache } from './search/index-cache.ts';
import { sourceOpener } from './search/open-sources.ts';
import { createQueries } from './search/queries.ts';
import { readTools } from './search/read-tools.ts';
import { knowledgeSettings } from './settings.ts';
import { accessTools } from './sources/access-tools.ts';
import { createCatalog } from './sources/catalog.ts';
import { sourceTools } from './sources/source-tools.ts';
import { tenantsProjection } from './sources/tenants-projection.ts';

interface KnowledgeParts {
  models: Pick<Models, 'embedder'>;
  operations: Pick<OperationKinds, 'define'>;
}

export function createKnowledge(core: Core, { models, operations }: KnowledgeParts): { feature: Feature } {
  const { access, blobs, vault, logger } = core;
  const config = knowledgeSettings(core.settings);
  const egress = createEgress();
  const locate = locator(config, egress);
  const catalog = createCatalog(core.log);
  const startIndexing = operations.define<IndexRequest>({
    name: 'knowledge_source_reindex',
    authorities: MANAGE.authorities,
    run: (request, context) =>
      indexSource({ access, blobs, vault, catalog, config, egress, locate, models }, request, context),
  });
  const upkeep = createUpkeep(core, catalog, startIndexing);
  const cache = createIndexCache(blobs);
  const queries = createQueries({ catalog, cache, openSources: sourceOpener(catalog, cache, upkeep), models, logger });

  return {
    feature: {
      tools: [
        ...readTools(queries),
        ...sourceTools({ blobs, vault, catalog, locate, maxSources: config.maxSources, startIndexing }),
        ...accessTools(catalog),
      ],
      routes: editorRoutes(core),
      projections: [tenantsProjection],
      start: {
        'operations-worker': () =>
          background((signal) =>
            repeat({ name: 'Knowledge upkeep', intervalMs: config.sweepIntervalMs, signal, logger }, upkeep.sweep),
          ),
      },
    },
  };
}
