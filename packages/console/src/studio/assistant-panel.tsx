import { Divider, Drawer, Group, Paper, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { History, MessageSquarePlus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConversationList } from '../chat/conversation-list.tsx';
import { Thread } from '../chat/thread.tsx';
import { WorkButton } from '../ui/action.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Empty } from '../ui/states.tsx';
import { ask, chat, CHATS, deleteChat, newChat } from './assistant.ts';

export function AssistantPanel(): ReactNode {
  const { conversationId, messages, turn } = chat.use();
  const [listOpen, { open, close }] = useDisclosure();
  return (
    <Paper component="section" aria-label="Assistant">
      <Group px="sm" py={6} gap={0}>
        <Title order={2} flex={1}>
          Assistant
        </Title>
        {conversationId && !turn && (
          <WorkButton
            label="Delete chat"
            look="row"
            run={async () => confirm('Delete this chat for good? The diagram stays.') && deleteChat(conversationId)}
          />
        )}
        <IconButton label="Earlier chats" icon={History} onClick={open} />
        <IconButton label="New chat" icon={MessageSquarePlus} onClick={newChat} />
      </Group>
      <Divider />
      <Thread
        messages={messages}
        turn={turn}
        welcome={
          <Empty
            icon={Sparkles}
            title="Describe a process, or a change"
            hint="The assistant edits the diagram and checks it. You can undo each step."
          />
        }
        placeholder="Ask the assistant"
        onAsk={(question) => void ask(question)}
        onStop={async () => turn?.stop.abort()}
      />
      <Drawer opened={listOpen} onClose={close} title="Earlier chats" position="right">
        <ConversationList source={CHATS} path="/studio" current={conversationId} onChoose={close} />
      </Drawer>
    </Paper>
  );
}
