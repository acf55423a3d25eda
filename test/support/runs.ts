import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { client, type Client, type Json } from './client.ts';
import type { Reply, Script } from './scripted-model.ts';
import { until } from './wait.ts';

export const AGENTS = '/api/public/v1/agents';
export const DIAGRAM = 'orders.bpmn';

/** Builds start → approve → end. */
export const FIRST_EDITS = [
  { op: 'add', type: 'startEvent', id: 'start', name: 'Order received' },
  { op: 'add', type: 'userTask', id: 'approve', name: 'Approve', after: 'start' },
  { op: 'add', type: 'endEvent', id: 'end', name: 'Done', after: 'approve' },
];

/** Gives the replies in turn, one for each tool result so far, and then answers "Done." */
export const inTurn =
  (...replies: Reply[]): Script =>
  ({ results }) =>
    replies[results.length] ?? 'Done.';

/** The public agents API, as a new workspace token of this user sees it. */
export async function workspaceToken(user: Client, appId: string, grant: Json = {}) {
  const authorities = ['apps.read', 'apps.edit'];
  const { id, token } = await user.ok('POST', '/api/v1/api-tokens', { name: 'CI', authorities, ...grant });
  const api = client(user.url, token);
  const body = (fields: Json = {}) => ({ appId, prompt: 'Go.', model: 'scripted', ...fields });
  const start = async (fields?: Json): Promise<string> => (await api.ok('POST', AGENTS, body(fields))).agentId;
  const get = (agentId: string) => api.ok('GET', `${AGENTS}/${agentId}`);
  const when = (agentId: string, test: (run: Json) => unknown) =>
    until(() => get(agentId).then((run) => test(run) && run));
  const end = (agentId: string) => when(agentId, ({ completedAt }) => completedAt);
  return { ...api, id, body, start, get, when, end, run: async (fields?: Json) => end(await start(fields)) };
}

/** A mock of a webhook's receiver on loopback. It answers with the statuses in turn, and then with 204. */
export async function startReceiver(...statuses: number[]) {
  const requests: { headers: Json; body: string }[] = [];
  const server = createServer(async (req, res) => {
    requests.push({ headers: req.headers, body: await text(req) });
    res.writeHead(statuses.shift() ?? 204, { connection: 'close' }).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`,
    requests,
    payloads: () => requests.map(({ body }) => JSON.parse(body)),
    close: () => server.close(),
  };
}
