import { streamName, type Cause, type CredentialKind, type Outcome } from '@bpms/kernel';

/** One record. Its stream gives the tenant, its revision the sequence number, its metadata the time and the trace. */
export interface AuditRecorded {
  type: 'AuditRecorded';
  actor?: string;
  credential?: { kind: CredentialKind; id: string };
  surface: string;
  tool: string;
  outcome: Outcome;
  code?: string;
  commandId?: string;
  cause?: Cause;
  targets?: readonly string[];
  input?: unknown;
  facts?: Record<string, string | number | boolean | undefined>;
  /** Sealed under the actor's key. */
  address?: string;
}

export const auditStream = (tenant: string): string => streamName('audit', tenant);
