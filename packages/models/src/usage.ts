import type { AuditEntry, AuditTrail } from '@bpms/kernel';
import type { Usage } from './chat-model.ts';

/** Errs on the safe side for prose, and holds for JSON and for scripts of three bytes a character. */
export const BYTES_PER_TOKEN = 3;

/** An estimate. */
export const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** Adds to the audit log, from which usage is counted, tokens that the record of no turn or run's prompt holds. */
export function recordUsage(
  audit: AuditTrail,
  act: Pick<AuditEntry, 'tenant' | 'surface' | 'credential' | 'cause'>,
  kind: 'cut-off' | 'embedding',
  usage: Usage,
): Promise<void> {
  const outcome = kind === 'cut-off' ? 'failed' : 'succeeded';
  return audit.record({ ...act, tool: 'model_usage', outcome, facts: { kind, ...usage } });
}
