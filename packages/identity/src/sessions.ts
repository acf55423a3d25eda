import { randomUUID } from 'node:crypto';
import { duration, isoTime, type Core, type Credential } from '@bpms/kernel';
import { z } from 'zod';
import { encodeBearer } from './bearer.ts';

export const newSession = z.object({ token: z.string(), expiresAt: z.iso.datetime(), mustChangePassword: z.boolean() });

export interface SessionRequest {
  address: string | undefined;
  /** Shortens a session that serves one purpose. */
  maxLifetimeMs?: number;
}

export type OpenSession = (
  account: Pick<Credential, 'tenant' | 'userId' | 'issuedAt'>,
  from: SessionRequest,
) => Promise<{ token: string; expiresAt: string }>;

/** Opens and records a session for someone who has proved who they are. */
export function sessionOpener({ audit, keys, settings }: Core): OpenSession {
  const lifetime = settings.file('identity.session-lifetime', duration.prefault('12h'));

  return async ({ tenant, userId, issuedAt }, { address, maxLifetimeMs = Infinity }) => {
    const expiresAt = Date.now() + Math.min(lifetime, maxLifetimeMs);
    const credential = { kind: 'session', tenant, userId, id: randomUUID(), issuedAt, expiresAt } as const;
    await audit.record({ tenant, credential, surface: 'rest', tool: 'session_create', outcome: 'succeeded', address });
    return { token: encodeBearer(keys, credential), expiresAt: isoTime(expiresAt) };
  };
}
