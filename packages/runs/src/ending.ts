import { deriveId } from '@bpms/kernel';
import type { RunParts } from './parts.ts';
import type { Prompt, RunTerms } from './run.ts';

/** Does what follows a prompt's end. After a crash it is done again, and its webhook is still sent once. */
export async function announceEnd(
  { audit, confirmations, webhooks }: RunParts,
  runId: string,
  { userId, appId, projectId, model }: RunTerms,
  { id, credential, approval, webhookUrl, begun, usage, end }: Prompt,
): Promise<void> {
  if (!end) return;
  const { tenant } = credential;
  const { error, time } = end;
  if (approval) await confirmations.withdraw(tenant, approval.confirmationId);

  if (webhookUrl) {
    const status = error ? 'error' : 'completed';
    const failure = { lastError: error?.detail ?? null, lastErrorCode: error?.code ?? null };
    const data = { agentId: runId, promptId: id, status, appId, projectId, ...failure, completedAt: time };
    const payload = { type: `agent.${status}`, timestamp: new Date(time).toISOString(), data };
    await webhooks.send(tenant, deriveId(id, 'webhook'), { userId, subjectId: runId, url: webhookUrl, payload });
  }

  if (!begun) return;
  await audit.record({
    tenant,
    surface: 'run',
    credential,
    tool: 'run_prompt',
    outcome: error ? 'failed' : 'succeeded',
    code: error?.code,
    commandId: id,
    cause: { runId, model },
    targets: [runId, appId],
    facts: { ...usage },
  });
}
