import type { Credential } from './caller.ts';
import type { Surface } from './events.ts';
import type { JsonSchema } from './json-schema.ts';

export const OUTCOMES = ['started', 'succeeded', 'failed', 'refused', 'unknown'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What an act was part of. */
export interface Cause {
  turnId?: string;
  runId?: string;
  operationId?: string;
  confirmationId?: string;
  /** Where a person approved it. */
  approvedVia?: string;
  model?: string;
}

export interface AuditEntry {
  /** `INSTALLATION` for unknown accounts and invalid tokens. */
  tenant: string;
  surface: Surface;
  /** The actor is its user. */
  credential?: Pick<Credential, 'kind' | 'id' | 'userId'>;
  /** For an act with no credential yet, such as a sign-in. */
  actor?: string;
  /** A tool's name, or a name of the same shape for another act. */
  tool: string;
  outcome: Outcome;
  code?: string;
  /** Joins an intent to its outcome. */
  commandId?: string;
  cause?: Cause;
  /** Ids of what it touched. */
  targets?: readonly string[];
  /** Recorded with its free text as digests and without its secrets, as the schema marks them. */
  input?: { value: unknown; schema?: JsonSchema };
  /** Recorded as given, so never text that a person wrote. */
  facts?: Record<string, string | number | boolean | undefined>;
  /** The client's address. Recorded sealed. */
  address?: string;
}

export interface AuditTrail {
  /** Resolves once the records are durable. */
  record(...entries: AuditEntry[]): Promise<void>;
  /** A tenant's records, the latest first, at least as far back as `since`. Work that resumes finds its own there. */
  latest(tenant: string, since: number): AsyncIterable<Pick<AuditEntry, 'tool' | 'outcome' | 'commandId' | 'cause'>>;
}
