import { Text } from '@mantine/core';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../ui/action.tsx';
import { useFilters } from '../ui/filters.tsx';
import { Page } from '../ui/page.tsx';
import { PagedTable } from '../ui/paged-list.tsx';
import { Time, To } from '../ui/values.tsx';

interface Notice {
  id: string;
  text: string;
  createdAt: string;
  read: boolean;
  data?: Record<string, string>;
}

const PAGES = { confirmationId: 'confirmations', operationId: 'operations', agentId: 'runs' };

function NoticeText({ text, read, data }: Notice): ReactNode {
  const about = Object.entries(PAGES).find(([key]) => data?.[key]);
  return (
    <Text size="sm" fw={read ? 400 : 600}>
      {text} {about && <To href={`/${about[1]}/${data?.[about[0]]}`}>Open</To>}
    </Text>
  );
}

export default function NotificationsPage(): ReactNode {
  const [filter, filterBar] = useFilters([{ name: 'unread', label: 'Only unread', kind: 'switch' }]);
  const tool = 'notification_mark_read';
  return (
    <Page
      title="Notifications"
      width={1000}
      actions={<Action tool={tool} label="Mark all as read" icon={CheckCheck} />}
    >
      {filterBar}
      <PagedTable<Notice>
        label="Notifications"
        source="notification_list"
        input={filter}
        empty={['No notifications', 'You get one when an operation or a run of yours ends.']}
        columns={{
          Notification: (notice) => <NoticeText {...notice} />,
          Received: ({ createdAt }) => <Time value={createdAt} />,
          Actions: ({ id, read }) =>
            !read && <Action tool={tool} input={{ ids: [id] }} label="Mark as read" look="row" />,
        }}
      />
    </Page>
  );
}
