import type { Agent } from '@bpms/agent';
import type { EngineOf } from '@bpms/bpmn';
import { defineRoute, type Core, type Feature } from '@bpms/kernel';
import { chatRoutes } from './chats/chat-routes.ts';
import { chatsProjection } from './chats/chats-projection.ts';
import { createChats } from './chats/chats.ts';
import { editorRoute, problem } from './problems.ts';
import { agUiRoute } from './protocols/ag-ui.ts';
import { answerer } from './protocols/answer.ts';
import { chatRoute } from './protocols/chat.ts';
import { ASSISTANT_TURN } from './turn/assistant-turn.ts';
import { turnHandler } from './turn/handler.ts';

const ANONYMOUS_TOOLSETS = ['bpmn', 'knowledge'];

export function createAssistant(core: Core, { agent, engineOf }: { agent: Agent; engineOf: EngineOf }): Feature {
  const chats = createChats(core);
  const answering = answerer(core, agent.turns, chats);
  const { tools, handle } = turnHandler(core, engineOf);
  agent.runner.handle(ASSISTANT_TURN, handle);

  const capabilities = defineRoute({
    ...editorRoute,
    method: 'get',
    path: '/assistant/capabilities',
    operationId: 'getAssistantCapabilities',
    summary: 'Names what this caller can use.',
    response: { status: 200 },
    async handle({ caller }) {
      const offered = await core.tools.offered(caller, 'assistant');
      const features = ['bpmn'];
      if (caller.credential.kind !== 'anonymous') features.push('persistence');
      if (offered.some(({ name }) => name === 'knowledge_source_list')) features.push('knowledge');
      return { contractVersion: 2, features };
    },
  });

  return {
    tools,
    routes: [chatRoute(answering), agUiRoute(answering), capabilities, ...chatRoutes(core, chats)],
    projections: [chatsProjection],
    personalStreams: chats.personalStreams,
    expiredStreams: chats.expiredStreams,
    withhold({ name, toolset, behavior }, { credential }) {
      if (credential.kind !== 'anonymous') return undefined;
      const isOpen = behavior === 'read-only' && ANONYMOUS_TOOLSETS.includes(toolset);
      return isOpen ? undefined : problem('assistant.sign-in-required', `${name} needs a signed-in user.`);
    },
  };
}
