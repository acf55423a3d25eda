import { createApps } from '@bpms/apps';
import { createAssistant } from '@bpms/assistant';
import { createAudit } from '@bpms/audit';
import { createBpmn } from '@bpms/bpmn';
import { createConsolePages } from '@bpms/console-pages';
import { createErasure } from '@bpms/erasure';
import { createFiles } from '@bpms/files';
import { createFilings } from '@bpms/filings';
import { createGovernance } from '@bpms/governance';
import type { Feature, Projection } from '@bpms/kernel';
import { createKnowledge } from '@bpms/knowledge';
import { createMcp } from '@bpms/mcp';
import { createMounts } from '@bpms/mounts';
import { createNotifications } from '@bpms/notifications';
import { createOAuth } from '@bpms/oauth';
import { createOidc } from '@bpms/oidc';
import { createOperations, createUserImport } from '@bpms/operations';
import { createParkedMessages } from '@bpms/parked-messages';
import { createRuns } from '@bpms/runs';
import { createWebhooks } from '@bpms/webhooks';
import type { Assembly } from './assembly.ts';

/** The features that stand on identity, the tool pipeline and the agent. */
export function businessFeatures({ core, identity, agent, models, registry, runtime }: Assembly): Feature[] {
  const projections = (): Projection[] => registry.features().flatMap((feature) => feature.projections ?? []);
  const auditProjections = (): Projection[] => projections().filter(({ categories }) => categories.includes('audit'));
  const files = createFiles(core);
  const notifications = createNotifications(core);
  const operations = createOperations(core, { files, notifications, pacedBy: auditProjections });
  const bpmn = createBpmn(core);
  const apps = createApps(core, bpmn.engineOf);
  const webhooks = createWebhooks(core);
  const { confirmations } = runtime;
  const mcp = createMcp(core, { confirmations, operationRetentionMs: operations.retentionMs });
  return [
    mcp.feature,
    createOAuth(core, { identity, resource: mcp.addresses }),
    createAudit(core, { identity, operations, projections }),
    createErasure(core, { access: identity.access, features: registry.features }),
    createGovernance(core),
    createMounts(core, identity),
    createParkedMessages(core),
    createOidc(core, identity),
    createAssistant(core, { agent, engineOf: bpmn.engineOf }),
    bpmn.feature,
    apps.feature,
    createRuns(core, { apps, confirmations, identity, models, notifications, webhooks }),
    webhooks.feature,
    files.feature,
    notifications.feature,
    operations.feature,
    createUserImport(identity, { operations, files }),
    createFilings(core, { operations, files, directory: identity.directory }).feature,
    createKnowledge(core, { models, operations }).feature,
    createConsolePages(),
  ];
}
