import { Button } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { useAccess } from '../api/access.ts';
import { useData, type Page as ListPage } from '../api/data.ts';
import { API } from '../api/http.ts';
import { ConversationList } from '../chat/conversation-list.tsx';
import { Columns, Figure, Figures, Page, Section } from '../ui/page.tsx';
import { TaskList } from '../work/task-list.tsx';

function Total({ tool, filter, ...figure }: { tool: string; filter?: object; label: string; href: string }): ReactNode {
  const enabled = useAccess().can(tool);
  const { data } = useData<ListPage<unknown>>(tool, { limit: 1, ...filter }, { enabled });
  return enabled && <Figure {...figure} value={data?.total ?? data?.items.length} />;
}

export default function HomePage(): ReactNode {
  const { account, can } = useAccess();
  const provider = useData<{ source: string }>('provider_get', {}, { enabled: can('provider_set') });
  if (provider.data?.source === 'none') return <Redirect to="/setup" replace />;

  const ask = (
    <Button component={Link} href="/chat" leftSection={<Sparkles size={16} />}>
      Ask the agent
    </Button>
  );
  return (
    <Page title="Overview" about={`Signed in as ${account.name}.`} actions={ask}>
      <Figures>
        <Total label="Open filings" href="/filings?status=open" tool="filing_search" filter={{ status: 'open' }} />
        <Total label="Overdue filings" href="/filings?overdue=true" tool="filing_search" filter={{ overdue: true }} />
        <Total label="In your tray" href="/tasks" tool="task_tray" />
        <Total label="To approve" href="/confirmations" tool="confirmation_list" filter={{ limit: 500 }} />
      </Figures>
      <Columns>
        {can('task_tray') && (
          <Section title="Your next tasks">
            <TaskList source="task_tray" input={{ limit: 7 }} empty={['Nothing in your tray']} />
          </Section>
        )}
        <Section title="Recent conversations">
          <ConversationList source={`${API}/agent/conversations`} input={{ limit: 7 }} path="/chat" />
        </Section>
      </Columns>
    </Page>
  );
}
