import type { ReactNode } from 'react';
import type { Named } from '../api/access.ts';
import { Action } from '../ui/action.tsx';
import { PagedRows } from '../ui/paged-list.tsx';
import { Tags, Time } from '../ui/values.tsx';

export const TOKEN_KINDS = { mcp: 'MCP tokens', api: 'Workspace tokens' };

/** Your own tokens, or with a userId that person's. */
export function TokenList({ kind, userId }: { kind: keyof typeof TOKEN_KINDS; userId?: string }): ReactNode {
  type Token = Named & { authorities: string[]; expiresAt: string };
  const about = 'Whatever uses it stops working at once.';
  return (
    <PagedRows<Token>
      source={`${kind}_token_list`}
      input={{ userId }}
      empty={['No tokens']}
      label={TOKEN_KINDS[kind]}

      rowKey={({ id }) => id}
      columns={{
        Name: ({ name }) => name,
        Authorities: ({ authorities }) => <Tags values={authorities} max={8} />,
        Expires: ({ expiresAt }) => <Time value={expiresAt} />,
        Actions: ({ id, name }) => (
          <Action
            tool={`${kind}_token_revoke`}
            input={{ tokenId: id }}
            label="Revoke"
            title={name}
            about={about}
            look="row"
            danger
          />
        ),
      }}
    />
  );
}
