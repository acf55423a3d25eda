import { ifErased, scanRows, systemOrigin, type Core, type Feature, type Where } from '@bpms/kernel';
import { z } from 'zod';
import { createFeed } from './feed.ts';
import { readLimits } from './limits.ts';
import { MANAGE } from './lookup.ts';
import { createMemberKeys, memberKeyStream } from './member-keys.ts';
import type { RunDependencies, RunParts } from './parts.ts';
import { promptTools } from './prompt-tools.ts';
import { publicRoutes } from './public-routes.ts';
import { runTools } from './run-tools.ts';
import { runStream } from './run.ts';
import { runsProjection, runsTable, type RunRow } from './runs-projection.ts';
import { createRunWork } from './worker.ts';

const projectIds = z.array(z.uuid().toLowerCase()).min(1).max(100).optional().describe('By default all projects.');

export function createRuns(core: Core, dependencies: RunDependencies): Feature {
  const { identity, models, confirmations } = dependencies;
  const memberKeys = createMemberKeys(core, models, identity.directory);
  const parts: RunParts = { ...core, ...dependencies, memberKeys, limits: readLimits(core.settings) };
  const work = createRunWork(parts);
  const feed = createFeed(parts, work);

  confirmations.onSettled(async (tenant, runId, confirmationId) => {
    await work
      .execute(runStream(tenant, runId), systemOrigin(tenant), ({ settled }) =>
        settled.includes(confirmationId) ? [] : [{ type: 'ApprovalSettled', confirmationId }],
      )
      .catch(ifErased(() => undefined));
  });

  async function* streams(tenant: string, where: Where<RunRow>): AsyncGenerator<{ stream: string; userId: string }> {
    const view = await core.views.current(runsProjection);
    for await (const rows of scanRows(view, runsTable, { tenant, where, sort: 'createdAt' }))
      for (const { id, userId } of rows) yield { stream: runStream(tenant, id), userId };
  }

  return {
    tools: [
      ...promptTools(parts, work),
      ...runTools(parts, work),
      ...memberKeys.tools,
      ...identity.tokenTools({
        kind: 'api-token',
        label: 'a workspace token for the public agents API',
        options: { projectIds },
      }),
    ],
    routes: [...publicRoutes(core), ...feed.routes],
    authorities: [MANAGE],
    projections: [runsProjection, work.projection],
    start: { ...work.start, gateway: feed.start },
    expiredStreams: (tenant, before) =>
      streams(tenant, { status: { in: ['completed', 'error'] }, updatedAt: { lt: before } }),
    async *personalStreams(tenant, userId) {
      yield memberKeyStream(tenant, userId);
      for await (const { stream } of streams(tenant, { userId })) yield stream;
    },
  };
}
