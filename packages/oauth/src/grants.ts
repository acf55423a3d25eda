import { randomUUID } from 'node:crypto';
import {
  DAY_MS,
  defineTool,
  envelop,
  isProblem,
  NO_STREAM,
  settledValue,
  SIGNED_IN,
  streamName,
  type Credential,
} from '@bpms/kernel';
import {
  InvalidGrantError,
  InvalidTargetError,
  UnsupportedGrantTypeError,
} from '@modelcontextprotocol/sdk/server/auth/errors.js';
import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import { z } from 'zod';
import type { AuthorizationRequest } from './authorization-request.ts';
import type { Client } from './clients.ts';
import type { OAuthParts } from './parts.ts';

const CODE = 'oauth-code';
const CODE_LIFETIME_MS = 2 * 60_000;

/** What a person agreed to. */
export interface Consent {
  /** Their session. If it ends before the code is exchanged, no token is issued. */
  credential: Credential;
  authorities: string[];
  clientMayApprove: boolean;
  address: string | undefined;
}

interface Code extends Consent, Pick<AuthorizationRequest, 'redirectUri' | 'challenge'> {
  id: string;
  expiresAt: number;
}

type TokenEndpoints = Pick<
  OAuthServerProvider,
  'challengeForAuthorizationCode' | 'exchangeAuthorizationCode' | 'exchangeRefreshToken' | 'revokeToken'
>;

export interface Grants extends TokenEndpoints {
  /** The code is the consent, sealed for its client. Only its use is stored. */
  codeFor(request: AuthorizationRequest, consent: Consent): string;
}

export function createGrants({ keys, log, tools, audit, identity, resource, tokenLifetimeMs }: OAuthParts): Grants {
  function open(client: Client, sealed: string): Code {
    const code = keys.open<Code>(CODE, sealed, client.client_id);
    if (!code) throw new InvalidGrantError('The code was not issued to this client.');
    if (code.expiresAt < Date.now()) throw new InvalidGrantError('The code has expired.');
    return code;
  }

  // Never registered: holding a token is what allows ending it.
  const revokeOwnToken = defineTool({
    name: 'mcp_token_revoke',
    description: 'Revokes the token that makes the call.',
    toolset: 'account',
    authorities: [SIGNED_IN],
    behavior: 'mutating',
    input: z.object({ tokenId: z.uuid() }),
    output: z.unknown(),
    run: ({ tokenId }, { origin }) => identity.access.execute(origin, () => [{ type: 'TokenRevoked', tokenId }]),
  });

  async function revoke(token: string): Promise<void> {
    try {
      const { credential } = await identity.access.authenticate(token, ['mcp-token']);
      const commandId = randomUUID();
      const calls = [{ input: { tokenId: credential.id }, commandId }];
      const batch = { tool: revokeOwnToken, authorities: [], calls, credential, surface: 'mcp', commandId } as const;
      settledValue((await tools.executeBatch(batch))[0]);
    } catch (error) {
      if (!isProblem(error, 'core.authentication-required')) throw error;
    }
  }

  /** The code's id is the command's, so two gateways that are given one code arrive at one token. */
  async function issue(client: Client, code: Code): Promise<{ token: string; expiresAt: string }> {
    const { id: commandId, credential, authorities, clientMayApprove, address } = code;
    const name = `${client.client_name || 'MCP client'} (OAuth)`;
    const input = { name, authorities, clientMayApprove, expiresInDays: tokenLifetimeMs / DAY_MS };
    try {
      const call = { tool: 'mcp_token_create', input, credential, surface: 'rest', commandId, address } as const;
      return (await tools.execute(call)) as { token: string; expiresAt: string };
    } catch (error) {
      throw isProblem(error) && error.status < 500 ? new InvalidGrantError(error.message) : error;
    }
  }

  async function isFirstUse({ id, credential: { tenant, userId } }: Code): Promise<boolean> {
    const used = envelop({ tenant, surface: 'mcp', actor: userId }, [{ type: 'AuthorizationCodeUsed' }]);
    try {
      await log.append(streamName('oauthcode', tenant, id), NO_STREAM, used);
      return true;
    } catch (error) {
      if (isProblem(error, 'core.stream-conflict')) return false;
      throw error;
    }
  }

  return {
    codeFor({ client, redirectUri, challenge }, consent) {
      const code: Code = {
        ...consent,
        redirectUri,
        challenge,
        id: randomUUID(),
        expiresAt: Date.now() + CODE_LIFETIME_MS,
      };
      return keys.seal(CODE, code, client.client_id);
    },

    challengeForAuthorizationCode: async (client, sealed) => open(client, sealed).challenge,

    async exchangeAuthorizationCode(client, sealed, _verifier, redirectUri, target) {
      const code = open(client, sealed);
      if (redirectUri && redirectUri !== code.redirectUri)
        throw new InvalidGrantError('The code was sent to another redirect_uri.');
      if (target && !resource.isResource(target.href))
        throw new InvalidTargetError("Tokens are issued only for this server's MCP endpoint.");
      const { token, expiresAt } = await issue(client, code);
      if (!(await isFirstUse(code))) {
        // One of the two who hold the code may have stolen it, and nothing tells which.
        await revoke(token);
        const { credential } = code;
        const entry = { tenant: credential.tenant, credential, surface: 'mcp', tool: 'oauth_code_exchange' } as const;
        await audit.record({ ...entry, outcome: 'refused', code: 'oauth.code-reused' });
        throw new InvalidGrantError('The code was used before. Its token is revoked.');
      }
      return {
        access_token: token,
        token_type: 'Bearer',
        expires_in: Math.floor((Date.parse(expiresAt) - Date.now()) / 1000),
        scope: [SIGNED_IN, ...code.authorities].join(' '),
      };
    },

    exchangeRefreshToken: () => Promise.reject(new UnsupportedGrantTypeError('No refresh tokens are issued.')),
    revokeToken: (_client, { token }) => revoke(token),
  };
}
