import { DAY_MS, deriveId, isoTime, limit, type ToolContext } from '@bpms/kernel';
import type { TokenKind } from './access-state.ts';
import { requireGrantable } from './authorities.ts';
import { encodeBearer } from './bearer.ts';
import { judge } from './judge.ts';
import type { IdentityParts } from './parts.ts';
import { problem } from './problems.ts';

export interface TokenRequest {
  kind: TokenKind;
  name: string;
  authorities: string[];
  expiresInDays: number;
  /** Returned as the caller's `tokenOptions`. No personal data. */
  options: Record<string, unknown>;
}

export type IssueToken = (
  request: TokenRequest,
  context: Pick<ToolContext, 'caller' | 'origin'>,
) => Promise<{ id: string; token: string; expiresAt: string }>;

export function tokenIssuer({ access, profiles, keys, settings }: IdentityParts): IssueToken {
  const most = limit(settings, 'tokens-per-user', 200);

  return async (
    { kind, name, authorities, expiresInDays, options },
    { caller: { tenant, userId, credential }, origin },
  ) => {
    const tokenId = deriveId(origin.commandId, 'token');
    const { state } = await access.execute(origin, (current) => {
      const now = Date.now();
      // Judged again here, so that no token slips in behind a password reset or a disabling.
      requireGrantable(current, judge(current, credential, now).authorities, authorities);
      const live = [...current.state.tokens.values()].filter(
        (token) => token.userId === userId && token.expiresAt > now,
      );
      if (live.length >= most)
        throw problem('identity.too-many-tokens', `A user can have ${most} tokens. Revoke one first.`);
      const expiresAt = Math.ceil(now + expiresInDays * DAY_MS);
      return [
        { type: 'TokenCreated', tokenId, userId, kind, authorities: [...new Set(authorities)], options, expiresAt },
      ];
    });
    const expiresAt = state.tokens.get(tokenId)?.expiresAt;
    if (!expiresAt) throw problem('identity.token-not-found', 'The token that this request created has been revoked.');
    await profiles.add(origin, userId, { type: 'TokenNamed', tokenId, name });
    const token = encodeBearer(keys, { kind, tenant, userId, id: tokenId, issuedAt: 0, expiresAt });
    return { id: tokenId, token, expiresAt: isoTime(expiresAt) };
  };
}
