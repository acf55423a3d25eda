import { ActionIcon, Indicator } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAccess } from '../api/access.ts';
import { refresh, useData } from '../api/data.ts';
import { API } from '../api/http.ts';
import { useFeed } from '../api/use-feed.ts';

export function NotificationBell(): ReactNode {
  const enabled = useAccess().can('notification_list');
  const unread =
    useData<{ unreadCount: number }>('notification_list', { limit: 1 }, { enabled }).data?.unreadCount ?? 0;
  useFeed<{ text: string }>(
    () => `${API}/notifications/stream`,
    (event, { text }) => {
      if (event === 'notification') notifications.show({ message: text });
      // A notification tells of work that has ended, which any list on screen may show.
      void refresh(event === 'notification' ? undefined : 'notification_list');
    },
  );
  return (
    <Indicator label={unread} maxValue={99} disabled={unread === 0} size={16} offset={5} inline display="flex">
      <ActionIcon
        component={Link}
        href="/notifications"
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={`Notifications, ${unread} unread`}
      >
        <Bell size={18} />
      </ActionIcon>
    </Indicator>
  );
}
