import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { defineRoute, isoTime, pageInput, toProblem, type Caller, type Core, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { editorRoute, problem } from '../problems.ts';
import { isChatId, type Chat } from './chat.ts';
import type { Chats } from './chats.ts';

/** The editor shows only the first page. */
const PAGE = 100;

const all = { ...editorRoute, path: '/assistant/conversations' };
const one = { ...editorRoute, path: `${all.path}/{chatId}`, params: z.object({ chatId: z.string() }) };

function heading(
  conversationId: string,
  { title, createdAt, updatedAt }: Pick<Chat, 'title' | 'createdAt' | 'updatedAt'>,
): object {
  return { conversationId, title, createdAt: isoTime(createdAt), updatedAt: isoTime(updatedAt) };
}

export function chatRoutes({ audit }: Core, chats: Chats): Route[] {
  /** A turn at a time, since each may hold a large diagram. */
  async function* chatJson(caller: Caller, chatId: string, chat: Chat): AsyncGenerator<string> {
    yield `{"conversation":${JSON.stringify(heading(chatId, chat))},"messages":[`;
    for (const [index, summary] of chat.turns.entries()) {
      const { question, answer, bpmnXml = null } = await chats.readTurn(caller, summary);
      const createdAt = isoTime(summary.time);
      const pair = [
        { seq: 2 * index + 1, role: 'user', text: question, bpmnXml: null, createdAt },
        { seq: 2 * index + 2, role: 'assistant', text: answer, bpmnXml, createdAt },
      ];
      yield (index > 0 ? ',' : '') + JSON.stringify(pair).slice(1, -1);
      // Neither a local log nor a quick reader makes this wait, and so let other requests in.
      await setImmediate();
    }
    yield ']}';
  }

  return [
    defineRoute({
      ...all,
      method: 'post',
      operationId: 'startAssistantChat',
      summary: 'Starts a stored chat.',
      response: { status: 201 },
      async handle({ caller }) {
        if (caller.credential.kind === 'anonymous')
          throw problem('assistant.sign-in-required', 'Chats are stored only for signed-in users.');
        return { conversationId: await chats.start(caller), title: null };
      },
    }),

    defineRoute({
      ...all,
      method: 'get',
      operationId: 'listAssistantChats',
      summary: 'Lists your chats, the latest first.',
      query: z.object(pageInput),
      response: { status: 200 },
      async handle({ caller, query }) {
        const page = await chats.list(caller, { limit: PAGE, ...query });
        return { ...page, items: page.items.map((row) => heading(row.chatId, row)) };
      },
    }),

    defineRoute({
      ...one,
      method: 'get',
      operationId: 'getAssistantChat',
      summary: 'Reads a chat with its proposals.',
      response: { status: 200 },
      async handle({ caller, params: { chatId }, res }) {
        const chat = await chats.load(caller, chatId);
        await pipeline(chatJson(caller, chatId, chat), res.writeHead(200, { 'content-type': 'application/json' }));
      },
    }),

    defineRoute({
      ...one,
      method: 'patch',
      operationId: 'renameAssistantChat',
      summary: 'Gives a chat another title.',
      body: z.object({ title: z.string().trim().min(1).max(200) }),
      response: { status: 200 },
      handle: async ({ caller, params: { chatId }, body }) =>
        heading(chatId, await chats.rename(caller, chatId, body.title)),
    }),

    defineRoute({
      ...one,
      method: 'delete',
      operationId: 'deleteAssistantChat',
      summary: 'Erases a chat and its proposals.',
      response: { status: 204 },
      async handle({ caller, params: { chatId }, req }) {
        const { tenant, credential } = caller;
        const targets = isChatId(chatId) ? [chatId] : [];
        const act = { tool: 'chat_delete', surface: 'assistant', commandId: randomUUID(), address: req.ip } as const;
        const entry = { ...act, tenant, credential, targets };
        await audit.record({ ...entry, outcome: 'started' });
        await chats.erase(caller, chatId).catch(async (error: unknown) => {
          await audit.record({ ...entry, outcome: 'failed', code: toProblem(error).code });
          throw error;
        });
        await audit.record({ ...entry, outcome: 'succeeded' });
      },
    }),
  ];
}
