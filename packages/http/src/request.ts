import { randomUUID } from 'node:crypto';
import {
  coreProblem,
  deriveId,
  INSTALLATION,
  isProblem,
  type Caller,
  type Core,
  type CredentialKind,
  type Surface,
  type ToolCall,
} from '@bpms/kernel';
import type { Request } from 'express';

export function surfaceOf(req: Request): Surface {
  return req.headers['user-agent']?.startsWith('bpms-cli') ? 'cli' : 'rest';
}

/** The caller behind the request's bearer token. A token that is refused is recorded for the installation. */
export async function authenticate(
  { access, audit }: Core,
  req: Request,
  kinds: readonly CredentialKind[],
  surface = surfaceOf(req),
): Promise<Caller> {
  const { authorization } = req.headers;
  try {
    // A header of another scheme is an invalid token, not a missing one.
    return await access.authenticate(authorization?.replace(/^Bearer +/i, ''), kinds);
  } catch (error) {
    if (authorization && isProblem(error, 'core.authentication-required')) {
      await audit.record({
        tenant: INSTALLATION,
        surface,
        tool: 'token_check',
        outcome: 'refused',
        code: error.code,
        address: req.ip,
      });
    }
    throw error;
  }
}

/** The tool call that a request makes. With an Idempotency-Key, a repeat has the same command id. */
export function callOf(
  req: Request,
  { credential }: Caller,
  tool: string,
  input: unknown,
  surface = surfaceOf(req),
): ToolCall {
  const key = req.get('idempotency-key');
  if (key && key.length > 255)
    throw coreProblem('core.validation-failed', 'Idempotency-Key may hold at most 255 characters.');
  // A person's key outlasts their session, so that a retry after signing in again is still a repeat.
  const owner = credential.kind === 'session' ? credential.userId : credential.id;
  const commandId = key ? deriveId(credential.tenant, owner, tool, key) : randomUUID();
  return { tool, input, credential, surface, commandId, keyed: !!key, address: req.ip };
}
