import { randomUUID } from 'node:crypto';
import { contentToText, EventType, PROTOCOL_VERSION, type Event, type RunAgentInput } from '@ag-ui/core';
import { coreProblem, defineRoute, parseInput, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { isChatId } from '../chats/chat.ts';
import { editorRoute, errorBody } from '../problems.ts';
import { pluginsSchema, type Message } from '../turn/assistant-turn.ts';
import type { Answerer, BeginAnswer, EditorCall } from './answer.ts';
import { withProposal } from './history.ts';

const PROPOSE = 'propose_bpmn_diagram';

/** .NET writes null where AG-UI wants a field left out. */
const withoutNulls = z
  .record(z.string(), z.unknown())
  .transform((fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
const body = z.looseObject({ messages: z.array(withoutNulls) }).transform((run) => withoutNulls.parse(run));

const editorState = z.object({
  state: z.object({ bpmnXml: z.string().nullish() }).optional(),
  plugins: pluginsSchema.nullish(),
  engineVersion: z.string().max(200).optional(),
});

const proposalArguments = z.object({ bpmnXml: z.string().nullish() });

function parseJson(name: string, text = 'null'): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw coreProblem('core.validation-failed', `${name} is not valid JSON.`);
  }
}

/** An AG-UI client sends an earlier proposal back as the tool call that it was. */
function messageOf(message: RunAgentInput['messages'][number]): Message[] {
  if (message.role === 'user') return [{ role: 'user', text: contentToText(message.content) }];
  if (message.role !== 'assistant') return [];
  const { content: text = '', toolCalls = [] } = message;
  const call = toolCalls.find(({ function: { name } }) => name === PROPOSE);
  const proposal = call && parseInput(proposalArguments, parseJson(`messages: ${PROPOSE}`, call.function.arguments));
  return [{ role: 'assistant', text: proposal?.bpmnXml ? withProposal(text, proposal.bpmnXml) : text }];
}

function callOf({ threadId, messages, state, context }: RunAgentInput): EditorCall {
  const valueOf = (name: string): string | undefined => context.find(({ description }) => description === name)?.value;
  const { state: tab, ...engine } = parseInput(editorState, {
    state,
    plugins: parseJson('context: fleans.plugins', valueOf('fleans.plugins')),
    engineVersion: valueOf('fleans.engineVersion'),
  });
  return {
    ...engine,
    currentXml: tab?.bpmnXml,
    conversationId: isChatId(threadId) ? threadId : undefined,
    messages: messages.flatMap(messageOf),
  };
}

function runEvents({ threadId, runId }: RunAgentInput): BeginAnswer {
  return (events) => {
    const send = (event: Event): void => events.send(undefined, event);
    const [messageId, toolCallId] = [randomUUID(), randomUUID()];
    let hasText = false;
    send({ type: EventType.RUN_STARTED, threadId, runId, protocolVersion: PROTOCOL_VERSION });
    return {
      text(delta) {
        if (!hasText) send({ type: EventType.TEXT_MESSAGE_START, messageId, role: 'assistant' });
        hasText = true;
        send({ type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta });
      },
      finish(proposal) {
        if (hasText) send({ type: EventType.TEXT_MESSAGE_END, messageId });
        if (proposal) {
          send({ type: EventType.CUSTOM, name: 'bpms.review', value: proposal.review });
          send({ type: EventType.TOOL_CALL_START, toolCallId, toolCallName: PROPOSE, parentMessageId: messageId });
          send({ type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify({ bpmnXml: proposal.bpmnXml }) });
          send({ type: EventType.TOOL_CALL_END, toolCallId });
        }
        send({ type: EventType.RUN_FINISHED, threadId, runId, outcome: { type: 'success' } });
      },
      fail: (failure) => send({ type: EventType.RUN_ERROR, ...errorBody(failure) }),
    };
  };
}

export function agUiRoute({ answer, maxBodyBytes }: Answerer): Route {
  return defineRoute({
    ...editorRoute,
    method: 'post',
    path: '/assistant/agent',
    operationId: 'assistantAgent',
    summary: 'Answers the BPMN editor in the AG-UI protocol.',
    body,
    maxBodyBytes,
    response: { status: 200, contentType: 'text/event-stream' },
    async handle({ caller, body: given, res }) {
      const { RunAgentInputSchema } = await import('@ag-ui/core/schemas');
      const run = parseInput(RunAgentInputSchema, given);
      await answer(caller, callOf(run), res, runEvents(run));
    },
  });
}
