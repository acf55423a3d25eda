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

/** The caller behind a token. One that is refused is recorded for the installation. */
export async function authenticateToken(
  { access, audit }: Core,
  token: string | undefined,
  kinds: readonly CredentialKind[],
  req: Request,
  surface = surfaceOf(req),
): Promise<Caller> {
  try {
    return await access.authenticate(token, kinds);
  } catch (error) {
    if (token && isProblem(error, 'core.authentication-required')) {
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

/** The caller behind the request's bearer token. A header of another scheme is an invalid token, not a missing one. */
export function authenticate(
  core: Core,
  req: Request,
  kinds: readonly CredentialKind[],
  surface?: Surface,
): Promise<Caller> {
  return authenticateToken(core, req.headers.authorization?.replace(/^Bearer +/i, ''), kinds, req, surface);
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
