import { callOf } from '@bpms/http';
import { defineRoute, pageOf, type Core, type Route } from '@bpms/kernel';
import { byAgentId, followUpInput, historyInput, listInput, modelField, startInput } from './inputs.ts';
import { cardSchema, reportSchema, summarySchema } from './report.ts';
import { modelsSchema } from './run-tools.ts';

export const PUBLIC_API = '/api/public/v1';

type PublicCall = Pick<
  Route<['api-token'], object, object, object>,
  'method' | 'path' | 'operationId' | 'summary' | 'params' | 'query' | 'body' | 'response'
> & { tool: string };

const CALLS: PublicCall[] = [
  {
    tool: 'run_start',
    method: 'post',
    path: '/agents',
    operationId: 'startAgent',
    summary: 'Starts an agent on an app, and answers once its first prompt is queued.',
    body: startInput.extend({ model: modelField }),
    response: { status: 202, schema: summarySchema },
  },
  {
    tool: 'run_list',
    method: 'get',
    path: '/agents',
    operationId: 'listAgents',
    summary: 'Lists runs, the latest first.',
    query: listInput,
    response: { status: 200, schema: pageOf(cardSchema) },
  },
  {
    tool: 'run_get',
    method: 'get',
    path: '/agents/{agentId}',
    operationId: 'getAgent',
    summary: "Reads a run's status, history and changes.",
    params: byAgentId,
    query: historyInput,
    response: { status: 200, schema: reportSchema },
  },
  {
    tool: 'run_message_send',
    method: 'post',
    path: '/agents/{agentId}/messages',
    operationId: 'sendAgentFollowUp',
    summary: 'Queues a follow-up prompt behind the current one.',
    params: byAgentId,
    body: followUpInput,
    response: { status: 202, schema: summarySchema },
  },
  {
    tool: 'run_cancel',
    method: 'post',
    path: '/agents/{agentId}/cancel',
    operationId: 'cancelAgent',
    summary: 'Ends the running and the queued prompts.',
    params: byAgentId,
    response: { status: 200, schema: summarySchema },
  },
  {
    tool: 'run_model_list',
    method: 'get',
    path: '/models',
    operationId: 'listModels',
    summary: 'Lists the models that a run can use.',
    response: { status: 200, schema: modelsSchema },
  },
];

/** The run tools for workspace tokens. Their pipeline runs in the gateway, so accepting a run needs only the log. */
export function publicRoutes({ tools }: Core): Route[] {
  return CALLS.map(({ tool, path, ...route }) =>
    defineRoute({
      ...route,
      path: PUBLIC_API + path,
      tag: 'agents',
      accepts: ['api-token'],
      takesKey: route.method === 'post',
      handle: ({ caller, req, params, query, body }) =>
        tools.execute(callOf(req, caller, tool, { ...query, ...body, ...params })),
    }),
  );
}
