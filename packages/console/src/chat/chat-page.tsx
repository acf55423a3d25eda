import { Box, Button, Drawer, Group, Paper } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { History, Plus, Sparkles } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { v4 as uuid } from 'uuid';
import { Link, useParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { useAccess } from '../api/access.ts';
import { useData, type Page as ListPage } from '../api/data.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ConversationList } from './conversation-list.tsx';
import { Thread, type Message } from './thread.tsx';
import { ask, CONVERSATIONS, messagesPath, resume, stop, useTurn } from './turns.ts';

const SUGGESTIONS = {
  task_tray: 'What is in my task tray?',
  filing_search: 'Which filings are overdue?',
  role_list: 'Which roles does my tenant have?',
};

function Conversation({ id, isNew }: { id: string; isNew: boolean }): ReactNode {
  const { can } = useAccess();
  const turn = useTurn(id);
  const history = useData<ListPage<Message>>(messagesPath(id));
  useEffect(() => resume(id), [id]);

  function onAsk(question: string): void {
    ask(id, question, history.data?.items.length ?? 0);
    if (isNew) navigate(`/chat/${id}`, { replace: true });
  }
  const welcome = (
    <Empty
      icon={Sparkles}
      title="What can I do for you?"
      hint="The agent acts as you, and asks before anything destructive."
    >
      {Object.entries(SUGGESTIONS)
        .filter(([tool]) => can(tool))
        .map(([tool, question]) => (
          <Button key={tool} variant="default" size="xs" onClick={() => onAsk(question)}>
            {question}
          </Button>
        ))}
    </Empty>
  );
  return (
    <Loaded query={history}>
      {({ items }) => (
        <Thread
          messages={turn && !turn.error ? items.slice(0, turn.after) : items}
          turn={turn}
          welcome={welcome}
          placeholder="Ask the agent"
          onAsk={onAsk}
          onStop={turn?.turnId ? () => stop(id) : undefined}
        />
      )}
    </Loaded>
  );
}

export default function ChatPage(): ReactNode {
  const params = useParams<{ id?: string }>();
  const id = useMemo(() => params.id ?? uuid(), [params.id]);
  const [listOpen, { open, close }] = useDisclosure();
  const list = <ConversationList source={CONVERSATIONS} path="/chat" current={id} onChoose={close} />;
  const actions = (
    <>
      <Button hiddenFrom="md" variant="default" leftSection={<History size={16} />} onClick={open}>
        Conversations
      </Button>
      <Button component={Link} href="/chat" variant="default" leftSection={<Plus size={16} />}>
        New chat
      </Button>
    </>
  );
  return (
    <Page title="Chat" actions={actions} fills>
      <Group flex={1} mih={0} align="stretch" wrap="nowrap">
        <Paper
          component="nav"
          aria-label="Conversations"
          visibleFrom="md"
          w={260}
          p={6}
          flex="none"
          className="scrolls"
        >
          {list}
        </Paper>
        <Paper flex={1} miw={0}>
          <Box h="100%" display="flex" style={{ flexDirection: 'column' }}>
            <Conversation key={id} id={id} isNew={!params.id} />
          </Box>
        </Paper>
      </Group>
      <Drawer opened={listOpen} onClose={close} title="Conversations">
        {list}
      </Drawer>
    </Page>
  );
}
