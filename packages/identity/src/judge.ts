import { coreProblem, type Caller, type Credential, type Problem } from '@bpms/kernel';
import type { AccessState, Account } from './access-state.ts';
import { heldAuthorities, type TenantAccess } from './authorities.ts';

export function notSignedIn(cause?: unknown): Problem {
  return coreProblem('core.authentication-required', 'This call needs a valid token of a kind that it accepts.', {
    cause,
  });
}

function sessionIsOpen(state: AccessState, account: Account, { id, issuedAt, durable }: Credential): boolean {
  if (durable) return issuedAt >= account.workFrom;
  return !state.endedSessions.has(id) && (issuedAt >= account.sessionsFrom || id === account.keptSession);
}

/** What a credential is worth in this state of its tenant. */
export function judge(access: TenantAccess, credential: Credential, now: number): Caller {
  const { state } = access;
  const { tenant, userId, kind, durable, expiresAt = Infinity } = credential;
  const account = state.accounts.get(userId);
  if (!account || account.disabled || (!durable && expiresAt <= now)) throw notSignedIn();

  const isToken = kind === 'mcp-token' || kind === 'api-token';
  const token = isToken ? state.tokens.get(credential.id) : undefined;
  if (isToken ? token?.userId !== userId : !sessionIsOpen(state, account, credential)) throw notSignedIn();

  return {
    tenant,
    userId,
    credential,
    authorities: heldAuthorities(access, account.roleIds, token),
    roleIds: account.roleIds,
    mustChangePassword: account.mustChangePassword && !durable,
    tokenOptions: { ...token?.options, ...(account.membership && { groups: account.membership.groups }) },
    settings: state.settings,
  };
}
