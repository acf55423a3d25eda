import { surfaceOf } from '@bpms/http';
import { markedSchema, requireAuthorities, toProblem, type Caller, type Core } from '@bpms/kernel';
import type { Request } from 'express';
import type { z } from 'zod';
import { READ, tenantFor } from './scope.ts';

export const readsLog = { method: 'get', tag: 'audit', accepts: ['session', 'oidc'], authorities: [READ] } as const;

export interface Reading {
  tenant: string;
  /** Rejects once the caller may no longer read, so that a long answer ends with their right to it. */
  recheck(): Promise<void>;
}

/** Admits a route's read of the log, and records it or its refusal before anything is sent. */
export function admitReading<Query extends { tenant?: string }>(
  { access, audit }: Core,
  tool: string,
  schema: z.ZodType<Query>,
): (request: { caller: Caller; query: Query; req: Request }) => Promise<Reading> {
  return async ({ caller, query, req }) => {
    const { credential } = caller;
    const input = { value: query, schema: markedSchema(schema) };
    const entry = { tenant: caller.tenant, credential, surface: surfaceOf(req), tool, input, address: req.ip };
    const tenant = await tenantFor(access, caller, query.tenant).catch(async (error: unknown) => {
      await audit.record({ ...entry, outcome: 'refused', code: toProblem(error).code });
      throw error;
    });
    await audit.record({ ...entry, outcome: 'succeeded' });
    return {
      tenant,
      async recheck() {
        const now = await access.resolve(credential);
        requireAuthorities(now, [READ]);
        await tenantFor(access, now, tenant);
      },
    };
  };
}
