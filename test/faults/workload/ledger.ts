import type { Tenant } from './tenants.ts';

/** What a client knows of its call: it was acknowledged, it was turned down, or neither. */
export type Told = 'done' | 'refused' | 'unknown';

export const toldBy = (status: number): Told =>
  status >= 200 && status < 300 ? 'done' : status >= 400 && status < 500 ? 'refused' : 'unknown';

/** What the clients were told, for the checks to compare with what happened. */
export function createLedger() {
  return {
    /** By a filing's subject, a comment's text, a payment's reference, a file's digest or a turn's question. */
    effects: new Map<string, Told>(),
    /** By filing: whether a person approved its closing. */
    approvals: new Map<string, Told>(),
    /** Reads and refusals, as `tenant tool outcome`. */
    records: [] as string[],
    operations: [] as { tenant: Tenant; operationId: string; subjects: string[] }[],
    runs: [] as { tenant: Tenant; agentId: string; effects: string[] }[],
    erasures: [] as { tenant: Tenant; userId: string; text: string }[],
    /** Calls with credentials that have ended. Each resolves with whether it passed. */
    revoked: [] as { how: string; call(): Promise<Told> }[],
    /** How often each status, and each code of a failure, was answered. */
    answers: new Map<string, number>(),
  };
}
export type Ledger = ReturnType<typeof createLedger>;
