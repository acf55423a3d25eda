import { Box, Button, Group, Loader, Paper, Stack, Textarea, ThemeIcon } from '@mantine/core';
import { ArrowUp, Sparkles, Square } from 'lucide-react';
import { useDeferredValue, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Problem } from '../api/http.ts';
import { ApprovalCard } from '../approvals/approval-card.tsx';
import { WorkButton } from '../ui/action.tsx';
import { Markdown } from '../ui/markdown.tsx';
import { Failure } from '../ui/states.tsx';
import { Muted } from '../ui/values.tsx';

export interface Message {
  role: 'user' | 'assistant';
  text: string;
}

/** A question whose answer is still arriving, or has failed. */
export interface Turn {
  question: string;
  answer: string;
  reconnecting?: boolean;
  error?: Problem;
}

const SHOWN_MESSAGES = 40;
const MAX_QUESTION_LENGTH = 10_000;
/** A card shows what this server says of the id, so a line that a model made up can forge nothing. */
const APPROVAL_LINE = /^\w+ waits for your approval: \S+\/confirmations\/([\w-]{36})$/gm;

export function Bubble({ role, text }: Message): ReactNode {
  if (role === 'user') {
    return (
      <Paper
        withBorder={false}
        bg="var(--mantine-primary-color-light)"
        px="md"
        py="xs"
        ml="auto"
        maw="85%"
        className="verbatim"
      >
        {text}
      </Paper>
    );
  }
  const approvals = new Set(Array.from(text.matchAll(APPROVAL_LINE), ([, id]) => id!));
  return (
    <Group align="flex-start" wrap="nowrap" gap="sm">
      <ThemeIcon variant="light" radius="xl" size={26} role="img" aria-label="Agent">
        <Sparkles size={14} />
      </ThemeIcon>
      <Stack flex={1} miw={0} gap="sm" pt={2}>
        <Markdown text={text.replace(APPROVAL_LINE, '')} />
        {Array.from(approvals, (id) => (
          <ApprovalCard key={id} confirmationId={id} />
        ))}
      </Stack>
    </Group>
  );
}

function OpenTurn({ question, answer, reconnecting, error, retry }: Turn & { retry(): void }): ReactNode {
  // Rendering may skip pieces of a fast answer, so that typing and scrolling never wait for it.
  const text = useDeferredValue(answer);
  return (
    <Stack aria-busy={!error}>
      <Bubble role="user" text={question} />
      {text && <Bubble role="assistant" text={text} />}
      {error ? (
        <Failure error={error} retry={retry} />
      ) : (
        <Group gap="xs" role="status">
          <Loader type="dots" size="sm" />
          <Muted>{reconnecting ? 'Reconnecting' : 'Answering'}</Muted>
        </Group>
      )}
    </Stack>
  );
}

interface ThreadProps {
  messages: Message[];
  turn?: Turn;
  /** Shown while there is no message. */
  welcome: ReactNode;
  placeholder: string;
  onAsk(question: string): void;
  /** Missing while the turn cannot be stopped yet. */
  onStop?: () => Promise<void>;
}

/** The messages of a conversation above the box that adds one. It fills its parent's height. */
export function Thread({ messages, turn, welcome, placeholder, onAsk, onStop }: ThreadProps): ReactNode {
  const [shown, setShown] = useState(SHOWN_MESSAGES);
  const [draft, setDraft] = useState('');
  const busy = turn !== undefined && !turn.error;
  const first = Math.max(0, messages.length - shown);

  function submit(): void {
    if (busy || !draft.trim() || draft.length > MAX_QUESTION_LENGTH) return;
    onAsk(draft);
    setDraft('');
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <Stack flex={1} mih={0} gap={0}>
      {/* A reversed column stays at its end as it grows, unless the reader has scrolled up. */}
      <Box
        className="scrolls"
        flex={1}
        display="flex"
        style={{ flexDirection: 'column-reverse' }}
        role="log"
        aria-label="Messages"
        tabIndex={0}
      >
        <Stack
          p="md"
          w="100%"
          maw={820}
          mx="auto"
          flex="1 0 auto"
          justify={turn || messages.length ? 'flex-start' : 'center'}
        >
          {first > 0 && (
            <Button variant="subtle" onClick={() => setShown(shown + SHOWN_MESSAGES)}>
              Show earlier messages
            </Button>
          )}
          {messages.slice(first).map(({ role, text }, index) => (
            <Bubble key={first + index} role={role} text={text} />
          ))}
          {turn ? <OpenTurn {...turn} retry={() => onAsk(turn.question)} /> : messages.length === 0 && welcome}
        </Stack>
      </Box>
      <Group p="sm" w="100%" maw={820} mx="auto" gap="xs" align="flex-end" wrap="nowrap">
        <Textarea
          flex={1}
          aria-label="Message"
          placeholder={placeholder}
          autosize
          maxRows={8}
          error={draft.length > MAX_QUESTION_LENGTH && 'A message holds at most 10,000 characters.'}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={onKeyDown}
        />
        {busy ? (
          <WorkButton label="Stop" icon={Square} disabled={!onStop} run={async () => onStop?.()} />
        ) : (
          <Button leftSection={<ArrowUp size={16} />} onClick={submit}>
            Send
          </Button>
        )}
      </Group>
    </Stack>
  );
}
