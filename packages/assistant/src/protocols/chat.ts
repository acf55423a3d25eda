import { defineRoute, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { editorRoute, errorBody } from '../problems.ts';
import { pluginsSchema } from '../turn/assistant-turn.ts';
import type { Answerer, BeginAnswer } from './answer.ts';

const body = z.object({
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), text: z.string() })),
  currentXml: z.string().nullish(),
  plugins: pluginsSchema.nullish(),
  engineVersion: z.string().max(200).nullish(),
  conversationId: z.string().nullish(),
});

const namedEvents: BeginAnswer = (events, chat) => {
  if (chat) events.send('conversation', chat);
  return {
    text: (piece) => events.sendText('text', piece),
    finish(proposal) {
      if (!proposal) return;
      events.send('review', proposal.review);
      events.send('proposal', { bpmnXml: proposal.bpmnXml });
    },
    fail: (failure) => events.send('error', errorBody(failure)),
  };
};

export function chatRoute({ answer, maxBodyBytes }: Answerer): Route {
  return defineRoute({
    ...editorRoute,
    method: 'post',
    path: '/assistant/chat',
    operationId: 'assistantChat',
    summary: 'Answers the BPMN editor with text and at most one proposal.',
    body,
    maxBodyBytes,
    response: { status: 200, contentType: 'text/event-stream' },
    handle: ({ caller, body: call, res }) => answer(caller, call, res, namedEvents),
  });
}
