import type { Identity } from '@bpms/identity';
import { startTogether, type Core, type Feature, type Projection } from '@bpms/kernel';
import type { OperationKinds } from '@bpms/operations';
import { auditProjection } from './audit-projection.ts';
import { createChain } from './chain.ts';
import { exportRoutes } from './export-routes.ts';
import { inquiryTools } from './inquiry-tools.ts';
import { outsideCopies } from './outside-copies.ts';
import { MANAGE_PROJECTIONS, projectionTools } from './projection-tools.ts';
import { READ_ALL } from './scope.ts';
import { searchTool } from './search.ts';
import { createSigner } from './signer.ts';
import { tailRoute } from './tail.ts';
import { timelineTool } from './timeline.ts';
import { topicReplayTool } from './topic-replay.ts';

export interface AuditParts {
  identity: Identity;
  operations: OperationKinds;
  /** Every projection of the installation. */
  projections(): readonly Projection[];
}

export function createAudit(core: Core, { identity, operations, projections }: AuditParts): Feature {
  const chain = createChain(core);
  const background = [createSigner(core, chain), ...outsideCopies(core)];
  return {
    tools: [
      searchTool(core),
      timelineTool(core, identity.directory),
      ...inquiryTools(core, identity, chain),
      topicReplayTool(core, operations),
      ...projectionTools(core, { chain, operations, projections }),
    ],
    routes: [...exportRoutes(core, chain), tailRoute(core)],
    projections: [auditProjection],
    operatorAuthorities: [READ_ALL, MANAGE_PROJECTIONS],
    start: { 'audit-projector': () => startTogether(background) },
  };
}
