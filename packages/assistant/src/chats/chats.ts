import {
  aggregate,
  envelop,
  findPage,
  ifErased,
  isProblem,
  limit,
  readContent,
  scanRows,
  startOf,
  writeContent,
  type Core,
  type Feature,
  type Origin,
  type Page,
  type PageRequest,
} from '@bpms/kernel';
import { chatNotFound, problem } from '../problems.ts';
import { withOmittedProposal, type Earlier } from '../protocols/history.ts';
import {
  chatStream,
  contentStream,
  evolveChat,
  initialChat,
  newChatId,
  titleOf,
  type Chat,
  type ChatChange,
  type ChatEvent,
  type Owner,
  type Turn,
  type TurnSummary,
} from './chat.ts';
import { chatsProjection, chatsTable, type ChatRow } from './chats-projection.ts';

const SUMMARY_CHARS = 20_000;

export interface ResumedChat extends Earlier {
  conversationId: string;
  title: string | null;
  add(turnId: string, turn: Turn): Promise<unknown>;
}

/** A chat that is missing, deleted or another's rejects with `conversation_not_found`. */
export interface Chats extends Required<Pick<Feature, 'personalStreams' | 'expiredStreams'>> {
  start(owner: Owner): Promise<string>;
  list(owner: Owner, page: PageRequest): Promise<Page<ChatRow & Pick<Chat, 'title'>>>;
  load(owner: Owner, chatId: string): Promise<Chat>;
  readTurn(owner: Owner, turn: TurnSummary): Promise<Turn>;
  resume(owner: Owner, chatId: string): Promise<ResumedChat>;
  rename(owner: Owner, chatId: string, title: string): Promise<Chat>;
  erase(owner: Owner, chatId: string): Promise<void>;
}

const originOf = ({ tenant, userId }: Owner): Origin => ({ tenant, actor: userId, surface: 'assistant' });

const notFound = ifErased((): never => {
  throw chatNotFound();
});

export function createChats({ log, views, settings, mode }: Core): Chats {
  const maxTurns = limit(settings, 'assistant-chat-turns', 500);
  const streams = aggregate(log, { initial: initialChat, evolve: evolveChat });

  const fold = async (owner: Owner, chatId: string): Promise<Chat> =>
    streams.load(chatStream(owner, chatId)).then(({ state }) => state, ifErased(initialChat));

  async function load(owner: Owner, chatId: string): Promise<Chat> {
    const chat = await fold(owner, chatId);
    if (chat.status !== 'open') throw chatNotFound();
    return chat;
  }

  function change(
    owner: Owner,
    chatId: string,
    event: ChatChange,
    retitle = (old: string | null) => old,
  ): Promise<Chat> {
    const decide = ({ status, title }: Chat): ChatEvent[] => {
      // A deletion that was cut short can be repeated.
      if (status === 'closed' && event.type === 'ChatClosed') return [];
      if (status !== 'open') throw chatNotFound();
      return [{ ...event, title: retitle(title) }];
    };
    return streams.execute(chatStream(owner, chatId), originOf(owner), decide).catch(notFound);
  }

  async function addTurn(owner: Owner, chatId: string, turnId: string, turn: Turn): Promise<Chat> {
    const [question, answer] = [startOf(turn.question, SUMMARY_CHARS), startOf(turn.answer, SUMMARY_CHARS)];
    const hasProposal = turn.bpmnXml !== undefined;
    const hasContent = hasProposal || question !== turn.question || answer !== turn.answer;
    if (hasContent) {
      await change(owner, chatId, { type: 'ContentAnnounced', turnId });
      await writeContent(log, contentStream(owner.tenant, turnId), originOf(owner), turn).catch(notFound);
    }
    const added = { type: 'TurnAdded', turnId, question, answer, hasProposal, hasContent } as const;
    return change(owner, chatId, added, (title) => title ?? titleOf(question)).catch(async (error: unknown) => {
      // An erasure that began before the announcement does not know of this content.
      if (hasContent && isProblem(error, 'conversation_not_found'))
        await log.erase(contentStream(owner.tenant, turnId));
      throw error;
    });
  }

  const readTurn = async ({ tenant }: Owner, turn: TurnSummary): Promise<Turn> =>
    turn.hasContent ? readContent<Turn>(log, contentStream(tenant, turn.turnId)).catch(notFound) : turn;

  /** The chat's own stream comes last, since it names the others. */
  const streamsOf = (owner: Owner, chatId: string, { contents }: Chat): string[] => [
    ...contents.map((turnId) => contentStream(owner.tenant, turnId)),
    chatStream(owner, chatId),
  ];

  async function* streamsWhere(
    tenant: string,
    where: { userId: string } | { updatedAt: { lt: number } },
  ): AsyncGenerator<{ stream: string; userId: string }> {
    for await (const rows of scanRows(await views.current(chatsProjection), chatsTable, { tenant, where })) {
      for (const { userId, chatId } of rows) {
        const owner = { tenant, userId };
        for (const stream of streamsOf(owner, chatId, await fold(owner, chatId))) yield { stream, userId };
      }
    }
  }

  return {
    load,
    readTurn,

    async start(owner) {
      const chatId = newChatId();
      const started: ChatEvent = { type: 'ChatStarted', title: null };
      await log.append(chatStream(owner, chatId), 'any', envelop(originOf(owner), [started]));
      return chatId;
    },

    async list(owner, request) {
      const query = {
        tenant: owner.tenant,
        where: { userId: owner.userId },
        sort: 'updatedAt',
        descending: true,
      } as const;
      const page = await findPage(await views.current(chatsProjection), chatsTable, query, request);
      const titled = page.items.map(async (row) => {
        const last = await log
          .read<ChatEvent>(chatStream(owner, row.chatId), { backwards: true, limit: 1 })
          .catch(ifErased(() => []));
        return last.map(({ event: { title } }) => ({ ...row, title }));
      });
      return { ...page, items: (await Promise.all(titled)).flat() };
    },

    async resume(owner, chatId) {
      const { title, turns } = await load(owner, chatId);
      if (turns.length >= maxTurns)
        throw problem('assistant.chat-full', `A chat holds at most ${maxTurns} turns. Start a new one.`);
      const last = turns.at(-1);
      return {
        conversationId: chatId,
        title,
        messages: turns.flatMap(({ question, answer, hasProposal }) => [
          { role: 'user', text: question },
          { role: 'assistant', text: hasProposal ? withOmittedProposal(answer) : answer },
        ]),
        lastProposal: async () => (last?.hasProposal ? (await readTurn(owner, last)).bpmnXml : undefined),
        add: (turnId, turn) => addTurn(owner, chatId, turnId, turn),
      };
    },

    rename: (owner, chatId, title) => change(owner, chatId, { type: 'ChatRenamed' }, () => title),

    async erase(owner, chatId) {
      const closed = await change(owner, chatId, { type: 'ChatClosed' });
      for (const stream of streamsOf(owner, chatId, closed)) await log.erase(stream);
      // A cluster's scavenge rewrites the whole log, which is too much for one chat.
      if (mode === 'embedded') await log.scavenge();
    },

    expiredStreams: (tenant, before) => streamsWhere(tenant, { updatedAt: { lt: before } }),
    async *personalStreams(tenant, userId) {
      for await (const { stream } of streamsWhere(tenant, { userId })) yield stream;
    },
  };
}
