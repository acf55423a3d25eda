import { deriveId, streamName, type AuditEntry, type EventLog } from '@bpms/kernel';
import type { RunParts } from './parts.ts';
import type { Prompt, RunTerms } from './run.ts';

const TOOL = 'run_prompt';
const PAGE = 1000;
const CLOCK_SKEW_MS = 60_000;

/** Usage is counted from these records, so a crash just after one must not lead to another. */
async function isRecorded(log: EventLog, tenant: string, promptId: string, since: number): Promise<boolean> {
  for (let from: number | undefined; ; ) {
    const options = { backwards: true, from, limit: PAGE };
    const page = await log.read<{ type: string } & AuditEntry>(streamName('audit', tenant), options);
    if (page.some(({ event }) => event.tool === TOOL && event.commandId === promptId)) return true;
    const oldest = page.at(-1);
    if (!oldest?.revision || oldest.meta.time < since - CLOCK_SKEW_MS) return false;
    from = oldest.revision - 1;
  }
}

/** Does what follows a prompt's end. `again` says that a crash may have cut it short before. */
export async function announceEnd(
  { audit, confirmations, log, webhooks }: RunParts,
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
    const payload = { type: `agent.${status}`, timestamp: new Date(time).toISOString(), data };
    await webhooks.send(tenant, deriveId(id, 'webhook'), { userId, subjectId: runId, url: webhookUrl, payload });
  }

  if (!begun || (again && (await isRecorded(log, tenant, id, time)))) return;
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
