import type { ServerResponse } from 'node:http';
import type { Agent } from '@bpms/agent';
import { clientSignal, eventStreams, type EventStream } from '@bpms/http';
import { coreProblem, duration, limit, toProblem, type Caller, type Core, type Problem } from '@bpms/kernel';
import { titleOf } from '../chats/chat.ts';
import type { Chats } from '../chats/chats.ts';
import { problem } from '../problems.ts';
import {
  ASSISTANT_TURN,
  isFixRequest,
  type AssistantTurn,
  type EditorState,
  type Message,
  type Proposal,
  type TurnResult,
} from '../turn/assistant-turn.ts';
import { carriedTurns, recent } from './history.ts';

/** A call of the editor, in either protocol. */
export interface EditorCall extends EditorState {
  messages: Message[];
  conversationId?: string | null;
}

/** Writes an answer in one protocol's events. */
export interface AnswerWriter {
  text(piece: string): void;
  finish(proposal: Proposal | undefined): void;
  fail(failure: Problem): void;
}

export type BeginAnswer = (events: EventStream, chat?: { conversationId: string; title: string }) => AnswerWriter;

export interface Answerer {
  maxBodyBytes: number;
  /** Rejects if the call is refused. Once the stream has begun, a failure is its last event. */
  answer(caller: Caller, call: EditorCall, res: ServerResponse, begin: BeginAnswer): Promise<void>;
}

export function answerer({ settings }: Core, turns: Agent['turns'], chats: Chats): Answerer {
  const openStream = eventStreams(settings);
  // The editor gives up after two minutes.
  const timeoutMs = settings.file('assistant.timeout', duration.prefault('110s'));

  async function answer(caller: Caller, call: EditorCall, res: ServerResponse, begin: BeginAnswer): Promise<void> {
    const { messages, conversationId, currentXml, plugins, engineVersion } = call;
    const last = messages.at(-1);
    if (last?.role !== 'user' || !last.text.trim())
      throw coreProblem('core.validation-failed', "messages: The last one must be the user's, and not blank.");
    const question = last.text;
    const chat = conversationId == null ? undefined : await chats.resume(caller, conversationId);
    const earlier = chat ?? carriedTurns(messages.slice(0, -1));
    const lastProposal = isFixRequest(question) || !currentXml?.trim() ? await earlier.lastProposal() : undefined;
    const history = recent(earlier.messages);

    let stream = undefined as { events: EventStream; writer: AnswerWriter } | undefined;
    try {
      const { proposal } = await turns.run<TurnResult>(caller, {
        kind: ASSISTANT_TURN,
        surface: 'assistant',
        timeoutMs,
        payload: { history, question, lastProposal, currentXml, plugins, engineVersion } satisfies AssistantTurn,
        onAccepted({ cancel }) {
          const events = openStream(res);
          const heading = chat && { conversationId: chat.conversationId, title: chat.title ?? titleOf(question) };
          stream = { events, writer: begin(events, heading) };
          const leave = (): void => cancel(problem('assistant.cancelled', 'The editor hung up.'));
          if (res.destroyed) leave();
          else clientSignal(res).addEventListener('abort', leave);
        },
        onText: (piece) => stream?.writer.text(piece),
        async beforeStore({ answer, result }) {
          if (!answer.trim() && !result.proposal) throw problem('assistant.empty-answer', 'The model gave no answer.');
        },
        store: async ({ turnId, answer, result }) =>
          chat?.add(turnId, { question, answer, bpmnXml: result.proposal?.bpmnXml }),
      });
      stream?.writer.finish(proposal);
    } catch (error) {
      if (!stream) throw error;
      stream.writer.fail(toProblem(error));
    }
    stream?.events.end();
  }

  return { answer, maxBodyBytes: limit(settings, 'assistant-request-bytes', 16 * 1024 * 1024) };
}
