import { NavLink } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PagedList } from '../ui/paged-list.tsx';
import { Time } from '../ui/values.tsx';

interface Conversation {
  conversationId: string;
  title: string | null;
  updatedAt: string;
}

interface ListProps {
  source: string;
  input?: object;
  /** The page that shows one, without its id. */
  path: string;
  current?: string;
  onChoose?: () => void;
}

export function ConversationList({ source, input, path, current, onChoose }: ListProps): ReactNode {
  return (
    <PagedList<Conversation> source={source} input={input} empty={['No conversations yet']}>
      {(items) =>
        items.map(({ conversationId, title, updatedAt }) => (
          <NavLink
            key={conversationId}
            component={Link}
            href={`${path}/${conversationId}`}
            className="nav-link"
            noWrap
            label={title ?? 'Untitled'}
            description={<Time value={updatedAt} />}
            aria-current={conversationId === current ? 'page' : undefined}
            styles={{ description: { color: 'var(--mantine-color-dimmed)', opacity: 1 } }}
            onClick={onChoose}
          />
        ))
      }
    </PagedList>
  );
}
