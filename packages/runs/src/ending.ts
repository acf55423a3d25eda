import { deriveId, isoTime, type AuditTrail } from '@bpms/kernel';
import type { RunParts } from './parts.ts';
import type { Prompt, RunTerms } from './run.ts';

const TOOL = 'run_prompt';

/** Usage is counted from these records, so a crash just after one must not lead to another. */
async function isRecorded(audit: AuditTrail, tenant: string, promptId: string, since: number): Promise<boolean> {
  for await (const { tool, commandId } of audit.latest(tenant, since))
    if (tool === TOOL && commandId === promptId) return true;
  return false;
}

/** Does what follows a prompt's end. `again` says that a crash may have cut it short before. */
export async function announceEnd(
  { audit, confirmations, webhooks }: RunParts,
  runId: string,
  { userId, appId, projectId, model }: RunTerms,
  { id, credential, approval, webhookUrl, begun, usage, end }: Prompt,
  again = false,
): Promise<void> {
  if (!end) return;
  const { tenant } = credential;
  const { error, time } = end;
  if (approval) await confirmations.withdraw(tenant, approval.confirmationId);

  if (webhookUrl) {
    const status = error ? 'error' : 'completed';
    const failure = { lastError: error?.detail ?? null, lastErrorCode: error?.code ?? null };
    const data = { agentId: runId, promptId: id, status, appId, projectId, ...failure, completedAt: time };
    const payload = { type: `agent.${status}`, timestamp: isoTime(time), data };
    await webhooks.send(tenant, deriveId(id, 'webhook'), { userId, subjectId: runId, url: webhookUrl, payload });
  }

  if (!begun || (again && (await isRecorded(audit, tenant, id, time)))) return;
  await audit.record({
    tenant,
    surface: 'run',
    credential,
    tool: TOOL,
    outcome: error ? 'failed' : 'succeeded',
    code: error?.code,
    commandId: id,
    cause: { runId, model },
    targets: [runId, appId],
    facts: { ...usage },
  });
}
