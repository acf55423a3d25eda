import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { Client } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { client, type Json } from '../support/client.ts';
import { useInstallation, type User } from '../support/installation.ts';
import {
  CLERK,
  CLIENT_INFO,
  connect2025,
  connect2026,
  filingsWorkbook,
  mcpRequest,
  mcpToken,
  MODERN,
  outputOf,
  rpc,
  schemaFaults,
  use,
} from '../support/mcp.ts';
import { BPMS, runBpms } from '../support/process.ts';
import { until } from '../support/wait.ts';

const bpms = useInstallation({
  config: { mcp: { 'allowed-hosts': ['bpms.internal'], 'allowed-origins': ['https://app.example.com'] } },
});
const FORMS = { elicitation: { form: {} } };
const TASKS = { extensions: { 'io.modelcontextprotocol/tasks': {} } };
const generations = [
  ['2025', connect2025],
  ['2026', connect2026],
] as const;

let admin: User;
let endpoint: string;
beforeEach(async () => {
  admin = await bpms.newTenant();
  endpoint = `${bpms.url}/mcp`;
});

const tokenOf = async (authorities = CLERK, more = {}, user = admin) => (await mcpToken(user, authorities, more)).token;
const newFiling = async () => (await admin.tool('filing_create', { subject: 'A lease' })).id as string;
const statusOf = async (filingId: string) => (await admin.tool('filing_get', { filingId })).status;
const trail = async (tool: string) =>
  (await admin.audit(`tool=${tool}`)).map(({ surface, outcome, code }) => [surface, outcome, code].join(' ').trim());
const names = async (url: string, token: string) =>
  (await rpc(url, token, 'tools/list')).body.result.tools.map(({ name }) => name);

describe.each(generations)('the official client of %s', (_generation, connect) => {
  it('imports an xlsx, closes 3,000 filings by number with one approval, and follows that to its end', async () => {
    const mcp = await connect(endpoint, await tokenOf());
    const ended = (operationId: string) =>
      until(async () => {
        const operation = await use(mcp, 'operation_get', { operationId });
        return operation.status !== 'working' && operation;
      }, 150_000);
    // After bulk work on a busy machine, a search may answer that its read model is still catching up.
    const search = (input: Json) =>
      until(async () => {
        const page = await use(mcp, 'filing_search', input);
        return page.error?.code !== 'core.unavailable' && page;
      }, 150_000);
    const whole = { status: 'completed', result: { succeeded: 3000, failed: [] } };

    const { url, fileId } = await use(mcp, 'file_request_upload');
    await client(url).ok('POST', '', undefined, { body: await filingsWorkbook(3000) });
    expect(await ended((await use(mcp, 'filing_bulk_create', { fileId })).operationId)).toMatchObject(whole);

    const numbers = [];
    let cursor;
    do {
      const page = await search({ limit: 100, cursor });
      numbers.push(...page.items.map(({ number }) => number));
      cursor = page.nextCursor;
    } while (cursor);
    const asked = await use(mcp, 'filing_bulk_close', { numbers });
    const { confirmationId } = asked;
    expect(asked).toEqual({
      status: 'confirmation-required',
      confirmationId,
      url: `${bpms.url}/confirmations/${confirmationId}`,
    });
    expect((await search({ status: 'open', limit: 1 })).total).toBe(3000);

    await admin.ok('POST', `/api/v1/confirmations/${confirmationId}/approval`);
    const { output } = await use(mcp, 'confirmation_get', { confirmationId });
    expect(await ended(output.operationId)).toMatchObject(whole);
    expect((await search({ status: 'closed', limit: 1 })).total).toBe(3000);
  }, 300_000);

  it('is offered only what the token holds, and every call is audited, refused ones too', async () => {
    const mcp = await connect(`${endpoint}/`, await tokenOf(['roles.read']));
    const offered = (await mcp.listTools()).tools.map(({ name }) => name);
    expect(['role_list', 'role_create', 'mcp_token_create'].filter((name) => offered.includes(name))).toEqual([
      'role_list',
    ]);

    expect((await use(mcp, 'role_list')).items.map(({ name }) => name)).toEqual(['Administrator']);
    expect((await use(mcp, 'role_create', { name: 'x', authorities: [] })).error.code).toBe('core.authority-required');
    expect((await use(mcp, 'confirmation_approve', { confirmationId: randomUUID() })).error.code).toBe(
      'core.session-required',
    );
    await expect(use(mcp, 'no_such_tool')).rejects.toMatchObject({ code: -32602 });
    expect(await Promise.all(['role_list', 'role_create', 'unknown_tool'].map(trail))).toEqual([
      ['mcp succeeded'],
      ['mcp refused core.authority-required'],
      ['mcp refused tool.not-found'],
    ]);
  });
});

describe('access', () => {
  it('takes no session, and tells a client where to get a token', async () => {
    const challenge = async (token?: string, method = 'POST') => {
      const { status, headers } = await client(endpoint, token).send(method, '');
      return [status, headers.get('www-authenticate')];
    };
    const metadata = `resource_metadata="${bpms.url}/.well-known/oauth-protected-resource/mcp"`;
    expect(await challenge()).toEqual([401, `Bearer ${metadata}`]);
    expect(await challenge(admin.token)).toEqual([401, `Bearer error="invalid_token", ${metadata}`]);
    expect(await challenge(await tokenOf(), 'GET')).toEqual([405, null]);
    expect((await client(bpms.url, await tokenOf()).request('POST', '/api/v1/tools/filing_search', {})).status).toBe(
      401,
    );
  });

  it("follows the user's roles, and ends with the token's revocation", async () => {
    const user = await bpms.newUser(admin, ['filings.read']);
    const { id, token } = await mcpToken(user, ['filings.read']);
    const search = () => rpc(endpoint, token, 'tools/call', { name: 'filing_search' });
    expect(outputOf((await search()).body.result).total).toBe(0);
    await admin.tool('user_set_roles', { userId: user.id, roleIds: [] });
    expect(outputOf((await search()).body.result).error.code).toBe('core.authority-required');
    await user.ok('DELETE', `/api/v1/mcp-tokens/${id}`);
    expect([(await search()).status, (await search()).status]).toEqual([401, 401]);
  });

  it.each([
    ['POST', { host: 'rebound.example.com' }, 403],
    ['POST', { origin: 'https://other.example.com' }, 403],
    ['POST', { origin: 'null' }, 403],
    ['OPTIONS', { origin: 'https://other.example.com' }, 403],
    ['POST', { host: 'bpms.internal:8080' }, 401],
    ['POST', { host: 'localhost:8080' }, 401],
    ['POST', { origin: 'https://app.example.com' }, 401],
    ['OPTIONS', { origin: 'https://app.example.com' }, 204],
  ])('answers %s with the header %j with %i', async (method, headers: Json, status) => {
    const [response] = await once(request(endpoint, { method, headers }).end(), 'response');
    response.resume();
    expect([response.statusCode, response.headers['access-control-allow-origin']]).toEqual([
      status,
      status === 403 ? undefined : headers.origin,
    ]);
  });

  it('narrows to toolsets or to reading, for calls as for the list', async () => {
    const token = await tokenOf([...CLERK, 'roles.read']);
    const among = async (query: string) => {
      const offered = await names(`${endpoint}?${query}`, token);
      return ['filing_create', 'filing_search', 'role_list', 'operation_get'].filter((name) => offered.includes(name));
    };
    expect(await among('toolsets=filings')).toEqual(['filing_create', 'filing_search', 'operation_get']);
    expect(await among('readOnly=true')).toEqual(['filing_search', 'role_list', 'operation_get']);
    const { body } = await rpc(`${endpoint}?read-only`, token, 'tools/call', {
      name: 'filing_create',
      arguments: { subject: 'x' },
    });
    expect(outputOf(body.result).error.code).toBe('tool.not-permitted');
    expect((await rpc(`${endpoint}?raedOnly=true`, token, 'tools/list')).status).toBe(400);
    expect((await rpc(`${endpoint}?toolsets=filing`, token, 'tools/list')).body.error.message).toContain('filings');
  });
});

describe('tools', () => {
  it('are those that the app agent gets, and each names its toolset, authorities and behavior', async () => {
    const user = await bpms.newUser(admin, CLERK);
    const { tools } = (await rpc(endpoint, await tokenOf(CLERK, {}, user), 'tools/list')).body.result;
    await user.chat('Hi');
    expect(tools.map(({ name }) => name).sort()).toEqual(bpms.model.calls.at(-1)!.tools.sort());
    expect(tools.map(({ _meta }) => _meta)).toEqual(
      tools.map(() => ({
        'bpms/toolset': expect.stringMatching(/\w/),
        'bpms/authorities': expect.arrayContaining([expect.any(String)]),
        'bpms/behavior': expect.stringMatching(/^(read-only|mutating|destructive)$/),
      })),
    );
  });

  it('publishes only schemas that the strictest clients accept', async () => {
    const { authorities } = await bpms.operator.tool('account_get');
    const { tools } = (await rpc(endpoint, await tokenOf(authorities, {}, bpms.operator), 'tools/list')).body.result;
    const schemas = tools.flatMap(({ name, inputSchema, outputSchema }) => [
      [`${name} input`, inputSchema],
      [`${name} output`, outputSchema],
    ]);
    expect(tools.length).toBeGreaterThan(50);
    expect(schemas.filter(([, { type, anyOf, oneOf }]) => type !== 'object' || anyOf || oneOf)).toEqual([]);
    expect(schemas.flatMap(([path, schema]) => schemaFaults(schema, path))).toEqual([]);
    const hints = (name: string) => tools.find((tool) => tool.name === name).annotations;
    expect(['filing_search', 'filing_create', 'filing_close'].map(hints)).toEqual([
      { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
      { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
      { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    ]);
  });

  it('converts a mistyped argument, and cuts a long page so that its cursor leads to the rest', async () => {
    const subjects = Array.from({ length: 100 }, (_, index) => `${index} ${'long '.repeat(60)}`.trim());
    await Promise.all(subjects.map((subject) => admin.tool('filing_create', { subject })));
    const mcp = await connect2025(endpoint, await tokenOf());
    const first: Json = await mcp.callTool({ name: 'filing_search', arguments: { limit: '100' } });
    const rest = await use(mcp, 'filing_search', { limit: 100, cursor: first.structuredContent.nextCursor });
    expect(first.content[0].text.length).toBeLessThanOrEqual(32_000);
    expect(JSON.parse(first.content[0].text)).toEqual({
      ...first.structuredContent,
      notice: expect.stringContaining('cut'),
    });
    expect([...first.structuredContent.items, ...rest.items].map(({ subject }) => subject).sort()).toEqual(
      subjects.sort(),
    );
  });

  it('answers a plain call as the SDK does, and leaves a faulty one to the SDK', async () => {
    const mcp = client(endpoint, await tokenOf(['roles.read']));
    const send = (name: string, changes = {}) => {
      const { headers, message } = mcpRequest(MODERN, 'tools/call', { name });
      return mcp.request('POST', '', message, { headers: { ...headers, ...changes } });
    };
    for (const name of ['role_list', 'role_create', 'filing_close', 'filing_export']) {
      // Only the SDK reads a name in this spelling.
      expect(await send(name)).toEqual(await send(name, { 'mcp-name': `=?base64?${btoa(name)}?=` }));
    }
    const faults = [
      { 'mcp-name': 'role_get' },
      { 'mcp-method': 'tools/list' },
      { 'mcp-protocol-version': '2025-11-25' },
    ];
    for (const fault of faults) expect((await send('role_list', fault)).status).toBe(400);
  });

  it('takes a body past the usual limit only for a tool that has a larger one', async () => {
    const { authorities } = await admin.tool('account_get');
    const token = await tokenOf(authorities);
    const send = (name: string) =>
      rpc(endpoint, token, 'tools/call', { name, arguments: { other: 'x'.repeat(1_100_000) } });
    expect((await send('filing_create')).status).toBe(413);
    expect(outputOf((await send('bpmn_validate')).body.result).error.code).toBe('core.validation-failed');
  });
});

describe('confirmation by elicitation', () => {
  const accept = { action: 'accept', content: { confirm: true } };

  async function closeAnswering(answer: Json, clientMayApprove: boolean, capabilities: Json = FORMS) {
    const filingId = await newFiling();
    const mcp = await connect2026(endpoint, await tokenOf(CLERK, { clientMayApprove }), { capabilities });
    const prompts: Json[] = [];
    mcp.setRequestHandler('elicitation/create', ({ params }) => (prompts.push(params), answer));
    const output = await use(mcp, 'filing_close', { filingId });
    return { output, prompts, filing: await statusOf(filingId) };
  }

  it('runs the call once the person accepts, and the audit names the channel', async () => {
    const { prompts, filing } = await closeAnswering(accept, true);
    expect([prompts.map(({ message }) => message), filing]).toEqual([[expect.stringContaining('A lease')], 'closed']);
    expect((await admin.audit('tool=filing_close')).at(-1)).toMatchObject({
      outcome: 'succeeded',
      cause: { approvedVia: 'elicitation' },
    });
    expect(await trail('confirmation_approve')).toEqual(['mcp started', 'mcp succeeded']);
  });

  it.each([
    [{ action: 'decline' }, { error: { code: 'mcp.not-approved' } }],
    [{ action: 'accept', content: { confirm: false } }, { error: { code: 'mcp.not-approved' } }],
    [{ action: 'cancel' }, { status: 'confirmation-required' }],
  ])('runs nothing for the answer %j', async (answer, output) => {
    expect(await closeAnswering(answer, true)).toMatchObject({ output, filing: 'open' });
  });

  it('sends the client of any other token to the approval page, whatever it answers', async () => {
    const waiting = { output: { status: 'confirmation-required' }, filing: 'open' };
    expect(await closeAnswering(accept, false)).toMatchObject({ ...waiting, prompts: [] });
    const sent = await closeAnswering(accept, false, { elicitation: { form: {}, url: {} } });
    expect(sent).toMatchObject({ ...waiting, prompts: [{ mode: 'url', url: sent.output.url }] });
  });

  it('runs nothing for an answer that is altered, borrowed or replayed', async () => {
    const [filingId, other] = [await newFiling(), await newFiling()];
    const [token, second] = [
      await tokenOf(CLERK, { clientMayApprove: true }),
      await tokenOf(CLERK, { clientMayApprove: true }),
    ];
    const close = async (bearer: string, id: string, more = {}) =>
      (await rpc(endpoint, bearer, 'tools/call', { name: 'filing_close', arguments: { filingId: id }, ...more }, FORMS))
        .body.result;
    const { requestState } = await close(token, filingId);
    const answer = { requestState, inputResponses: { approval: accept } };

    const refusals = [
      await close(token, other, answer),
      await close(second, filingId, answer),
      await close(token, filingId, { ...answer, requestState: `x${requestState}` }),
    ];
    expect(refusals.map((result) => outputOf(result).error.code)).toEqual(Array(3).fill('mcp.confirmation-mismatch'));
    expect((await close(token, filingId, { inputResponses: answer.inputResponses })).resultType).toBe('input_required');
    expect([await statusOf(filingId), await statusOf(other)]).toEqual(['open', 'open']);

    await close(token, filingId, answer);
    expect(await statusOf(filingId)).toBe('closed');
    await admin.tool('filing_reopen', { filingId });
    expect(outputOf(await close(token, filingId, answer)).error.code).toBe('confirmation.already-decided');
    expect(await statusOf(filingId)).toBe('open');
    expect((await trail('confirmation_approve')).slice(0, 3)).toEqual(
      Array(3).fill('mcp refused mcp.confirmation-mismatch'),
    );
  });
});

describe('tasks', () => {
  const create = { name: 'filing_bulk_create', arguments: { items: [{ subject: 'One' }, { subject: 'Two' }] } };

  it("gives the official client's task extension the report of the ended operation", async () => {
    const tasks = new TasksClientExtension();
    await connect2026(endpoint, await tokenOf(), { extensions: [tasks] });
    const outcome = await tasks.callTool(create);
    if (outcome.kind !== 'task') throw new Error('The call did not become a task.');
    const task: Json = await tasks.waitFor(outcome.task.taskId);
    const report = await admin.tool('operation_get', { operationId: task.taskId });
    expect(report.result.succeeded).toBe(2);
    expect(task).toMatchObject({
      status: 'completed',
      statusMessage: '2 of 2 done',
      result: { structuredContent: report },
    });
  });

  it('shows a task only to those who may see its operation, and cancels it', async () => {
    const token = await tokenOf();
    const items = Array.from({ length: 5000 }, () => ({ subject: 'Many' }));
    const { taskId } = (await rpc(endpoint, token, 'tools/call', { ...create, arguments: { items } }, TASKS)).body
      .result;
    const ask = async (bearer: string, method: string) => (await rpc(endpoint, bearer, method, { taskId }, TASKS)).body;
    await ask(token, 'tasks/cancel');
    const operation = await until(async () => {
      const report = await admin.tool('operation_get', { operationId: taskId });
      return report.status !== 'working' && report;
    });
    expect((await ask(token, 'tasks/get')).result.status).toBe(operation.status);
    expect(await trail('operation_cancel')).toEqual(['mcp started', 'mcp succeeded']);

    const colleague = await tokenOf(CLERK, {}, await bpms.newUser(admin, CLERK));
    const foreigner = await tokenOf(['operations.manage'], {}, bpms.operator);
    const hidden = [
      await ask(colleague, 'tasks/get'),
      await ask(colleague, 'tasks/cancel'),
      await ask(foreigner, 'tasks/get'),
    ];
    expect(hidden.map(({ error }) => error.message)).toEqual(Array(3).fill('Task not found'));
  });
});

describe('bpms mcp', () => {
  it.each(['legacy', { pin: MODERN }] as const)('relays a stdio client in the mode %j', async (mode) => {
    const mcp = new Client(CLIENT_INFO, { versionNegotiation: { mode } });
    const env = { BPMS_URL: bpms.url, BPMS_TOKEN: await tokenOf() };
    await mcp.connect(new StdioClientTransport({ command: process.execPath, args: [BPMS, 'mcp', '--read-only'], env }));
    try {
      expect(await use(mcp, 'filing_search')).toEqual({ items: [], nextCursor: null, total: 0 });
      expect((await use(mcp, 'filing_create', { subject: 'x' })).error.code).toBe('tool.not-permitted');
    } finally {
      await mcp.close();
    }
  });

  it("passes on the gateway's refusal, and ends with its input", async () => {
    const ping = `${JSON.stringify({ jsonrpc: '2.0', id: 7, method: 'ping' })}\n`;
    const { code, output } = await runBpms(['mcp', '--url', endpoint], { BPMS_TOKEN: admin.token }, ping);
    expect([code, JSON.parse(output)]).toMatchObject([
      0,
      { id: 7, error: { data: { code: 'core.authentication-required' } } },
    ]);
  });
});
