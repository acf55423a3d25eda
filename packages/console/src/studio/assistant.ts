import { refresh } from '../api/data.ts';
import { connectionLost, eventsOf, Problem, request, send, type ProblemBody } from '../api/http.ts';
import { createStore } from '../api/store.ts';
import type { ElementChanges } from '../apps/file-diff.tsx';
import type { Message, Turn } from '../chat/thread.tsx';
import { current, revise } from './drawing.ts';

export const CHATS = '/assistant/conversations';

interface Chat {
  conversationId?: string;
  messages: Message[];
  turn?: Turn & { stop: AbortController };
}

export const chat = createStore<Chat>({ messages: [] });

export async function ask(question: string): Promise<void> {
  const base = current();
  const stop = new AbortController();
  const { signal } = stop;
  let answer = '';
  let changes: ElementChanges | undefined;
  const show = (error?: Problem): void => chat.set({ turn: { question, answer, stop, error } });
  show();
  try {
    const conversationId =
      chat.get().conversationId ??
      (await request<{ conversationId: string }>(CHATS, { method: 'POST', signal })).conversationId;
    chat.set({ conversationId });
    const body = { conversationId, messages: [{ role: 'user', text: question }], currentXml: base.xml };
    const response = await send('/assistant/chat', { body, signal });
    for await (const { event, data } of eventsOf<ProblemBody & { text: string; bpmnXml: string; diff: ElementChanges }>(
      response,
    )) {
      if (event === 'error') throw new Problem(data);
      if (event === 'review' && base.xml) changes = data.diff;
      if (event === 'proposal') revise({ xml: data.bpmnXml, changes, home: base.home });
      if (event === 'text') answer += data.text;
      if (!signal.aborted) show();
    }
    signal.throwIfAborted();
    const added: Message[] = [
      { role: 'user', text: question },
      { role: 'assistant', text: answer },
    ];
    chat.set({ messages: [...chat.get().messages, ...added], turn: undefined });
  } catch (error) {
    if (chat.get().turn?.stop !== stop) return;
    if (error instanceof Problem && error.code === 'conversation_not_found')
      chat.set({ conversationId: undefined, messages: [] });
    if (signal.aborted) show(new Problem({ detail: 'You stopped this answer.' }));
    else show(error instanceof Problem ? error : connectionLost());
  }
  await refresh(CHATS);
}

export function newChat(): void {
  chat.get().turn?.stop.abort();
  chat.set({ conversationId: undefined, messages: [], turn: undefined });
}

export async function deleteChat(conversationId: string): Promise<void> {
  await send(`${CHATS}/${conversationId}`, { method: 'DELETE' });
  newChat();
  await refresh(CHATS);
}

/** Shows a stored chat, with its latest proposal on the canvas. */
export async function openChat(conversationId: string): Promise<void> {
  const { messages } = await request<{ messages: (Message & { bpmnXml: string | null })[] }>(
    `${CHATS}/${conversationId}`,
  );
  newChat();
  chat.set({ conversationId, messages });
  const xml = messages.findLast(({ bpmnXml }) => bpmnXml)?.bpmnXml;
  if (xml) revise({ xml, home: {} });
}
