import { startInstallation } from '../../support/installation.ts';
import { mcpRequest } from '../../support/mcp.ts';
import { startMcpUpstream, startRestUpstream } from '../../support/upstreams.ts';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

const WARM_UP = 300;

const post = (url: string, body: object, headers = {}) =>
  fetch(url, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });

const suite: Suite = async ({ scale, mode, report }) => {
  const schema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] };
  const operation = (operationId: string) => ({
    post: { operationId, requestBody: { content: { 'application/json': { schema } } } },
  });
  const rest = await startRestUpstream({ '/read': operation('read'), '/write': operation('write') });
  const mcp = await startMcpUpstream(['read', 'write'].map((name) => ({ name, inputSchema: schema })));
  const tools = {
    read: { authorities: ['bench.use'], behavior: 'read-only' },
    write: { authorities: ['bench.use'], behavior: 'mutating' },
  };
  const shared = { 'allow-private': true, auth: 'signed', tools };
  const mounts = { rest: { ...shared, type: 'openapi', url: rest.url }, mcp: { ...shared, type: 'mcp', url: mcp.url } };
  const bpms = await startInstallation({ mode, config: { mounts } });

  /** The two take turns, so that other load on the machine weighs on both alike. */
  async function compare(measure: string, direct: () => Promise<Response>, mounted: () => Promise<unknown>) {
    const times: number[][] = [];
    for (let round = -WARM_UP; round < 1000 * scale; round++) {
      const pair = await timeEach(2, (index) => (index === 0 ? direct().then((answer) => answer.text()) : mounted()));
      if (round >= 0) times.push(pair);
    }
    const [alone, through] = [0, 1].map((index) =>
      percentile(
        times.map((pair) => pair[index]),
        0.5,
      ),
    );
    report(measure, `adds ${figure(through - alone)} ms at p50 (${figure(alone)} direct, ${figure(through)} mounted)`);
  }

  try {
    const input = { text: 'Hello' };
    const clientInfo = { name: 'bench', version: '1' };
    const toMcp = (method: string, params: object, more = {}) => {
      const { headers, message } = mcpRequest('2025-11-25', method, params);
      return post(mcp.url, message, { ...headers, ...more });
    };
    const opened = await toMcp('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
    const session = { 'mcp-session-id': opened.headers.get('mcp-session-id') };
    await opened.text();

    for (const name of ['read', 'write']) {
      await compare(
        `OpenAPI ${name}`,
        () => post(`${rest.url}/${name}`, input),
        () => bpms.operator.tool(`rest_${name}`, { body: input }),
      );
      await compare(
        `MCP ${name}`,
        () => toMcp('tools/call', { name, arguments: input }, session),
        () => bpms.operator.tool(`mcp_${name}`, input),
      );
    }
  } finally {
    await Promise.all([bpms.close(), rest.close(), mcp.close()]);
  }
};
export default suite;
