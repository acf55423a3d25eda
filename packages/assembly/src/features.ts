import { createBpmn } from '@bpms/bpmn';
import { createFiles } from '@bpms/files';
import { createFilings } from '@bpms/filings';
import { createGovernance } from '@bpms/governance';
import type { Feature, Projection } from '@bpms/kernel';
import { createKnowledge } from '@bpms/knowledge';
import { createNotifications } from '@bpms/notifications';
import { createOperations, createUserImport } from '@bpms/operations';
import { createParkedMessages } from '@bpms/parked-messages';
import type { Assembly } from './assembly.ts';

/** The features that stand on identity, the tool pipeline and the agent. */
export function businessFeatures({ core, identity, models, registry }: Assembly): Feature[] {
  const auditProjections = (): Projection[] =>
    registry
      .features()
      .flatMap(({ projections = [] }) => projections.filter(({ categories }) => categories.includes('audit')));
  const files = createFiles(core);
  const notifications = createNotifications(core);
  const operations = createOperations(core, { files, notifications, pacedBy: auditProjections });
  const bpmn = createBpmn(core);
  return [
    createGovernance(core),
    createParkedMessages(core),
    bpmn.feature,
    files.feature,
    notifications.feature,
    operations.feature,
    createUserImport(identity, { operations, files }),
    createFilings(core, { operations, files, directory: identity.directory }).feature,
    createKnowledge(core, { models, operations }).feature,
  ];
}
