import { defineTool, isoTime, pageOf, SIGNED_IN, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import type { TokenKind } from './access-state.ts';
import { manageableAccount } from './decide-accounts.ts';
import { authoritiesField, nameField, noOutput } from './fields.ts';
import type { IdentityParts } from './parts.ts';
import { problem } from './problems.ts';
import type { IssueToken } from './tokens.ts';

const listedToken = z.object({
  id: z.string(),
  name: z.string(),
  authorities: z.array(z.string()),
  options: z.record(z.string(), z.unknown()),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});

export interface TokenFamily {
  kind: TokenKind;
  /** What descriptions call one. */
  label: string;
  /** Further fields of the creating call, which become the token's options. */
  options: z.ZodRawShape;
}

/** Creating, listing and revoking one kind of token. */
export function tokenTools(
  { access, profiles }: IdentityParts,
  issue: IssueToken,
  { kind, label, options }: TokenFamily,
): Tool[] {
  const noun = kind.replace('-', '_');
  const shared = { toolset: 'account', authorities: [SIGNED_IN], sessionOnly: true };

  return [
    defineTool({
      ...shared,
      name: `${noun}_create`,
      description: `Creates ${label} with some of your authorities. It is shown only once.`,
      behavior: 'mutating',
      route: { method: 'post', path: `/${kind}s`, status: 201 },
      input: z.strictObject({
        name: nameField,
        authorities: authoritiesField,
        expiresInDays: z.number().positive().max(3650).default(90),
        ...options,
      }),
      output: z.object({ id: z.string(), token: z.string(), expiresAt: z.iso.datetime() }),
      async run({ name, authorities, expiresInDays, ...options }, context) {
        const issued = await issue({ kind, name, authorities, expiresInDays, options }, context);
        context.touch(issued.id);
        return issued;
      },
    }),

    defineTool({
      ...shared,
      name: `${noun}_list`,
      description: "Lists your tokens of this kind or, with users.manage, another user's.",
      behavior: 'read-only',
      route: { method: 'get', path: `/${kind}s` },
      input: z.strictObject({ userId: z.uuid().optional() }),
      output: pageOf(listedToken),
      async run(input, { caller }) {
        const userId = input.userId ?? caller.userId;
        if (userId !== caller.userId && !caller.authorities.has('users.manage')) {
          throw problem('identity.user-not-found', 'No user has this id.');
        }
        const [{ state }, { tokenNames }] = await Promise.all([
          access.load(caller.tenant),
          profiles.load(caller.tenant, userId),
        ]);
        const items = [...state.tokens.values()]
          .filter((token) => token.kind === kind && token.userId === userId)
          .map((token) => ({
            ...token,
            name: tokenNames.get(token.id) ?? '',
            createdAt: isoTime(token.createdAt),
            expiresAt: isoTime(token.expiresAt),
          }));
        return { items, nextCursor: null };
      },
    }),

    defineTool({
      ...shared,
      name: `${noun}_revoke`,
      description: `Revokes ${label} of yours or, with users.manage, of another user.`,
      behavior: 'destructive',
      route: { method: 'delete', path: `/${kind}s/{tokenId}`, status: 204 },
      input: z.strictObject({ tokenId: z.uuid() }),
      output: noOutput,
      async run({ tokenId }, { caller, origin }) {
        await access.execute(origin, (tenant) => {
          const token = tenant.state.tokens.get(tokenId);
          const isOwn = token?.userId === caller.userId;
          if (token?.kind !== kind || !(isOwn || caller.authorities.has('users.manage'))) {
            throw problem('identity.token-not-found', 'No token has this id.');
          }
          manageableAccount(tenant, { held: caller.authorities, userId: token.userId });
          return [{ type: 'TokenRevoked', tokenId }];
        });
        return {};
      },
    }),
  ];
}
