import { randomUUID } from 'node:crypto';
import { client, messagesPath, readEvents } from '../support/client.ts';
import { PASSWORD, useInstallation, type User } from '../support/installation.ts';
import { callsTool } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';

const bpms = useInstallation({
  env: { BPMS_AGENT_MAX_TOOL_CALLS: '3' },
  config: {
    limits: { 'concurrent-turns-per-user': 2, 'tool-result-bytes': 4000 },
    gateway: { 'keep-alive': '200ms' },
    agent: { 'reattach-grace': '100ms' },
  },
});
let admin: User;

beforeEach(async () => {
  admin = await bpms.newTenant();
  bpms.model.calls.length = 0;
  bpms.model.script = () => 'Hello.';
});

const outcomes = async (tool: string) =>
  (await admin.audit(`tool=${tool}`)).map(({ surface, outcome, code }) => [surface, outcome, code]);

describe('sending a message', () => {
  it('streams the answer in the exact format, with headers that keep proxies from holding it', async () => {
    bpms.model.script = () => 'Two\nlines';
    const response = await admin.send('POST', messagesPath(randomUUID()), { text: 'Hi' });
    expect(response.status).toBe(200);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      'x-accel-buffering': 'no',
    });
    const text = (await response.text()).replaceAll(':keep-alive\n\n', '');
    expect(text).toBe('event:message\ndata:{"text":"Two\\nlines"}\n\nevent:done\ndata:{}\n\n');
  });

  it('answers after a real, authorized and audited tool call', async () => {
    bpms.model.script = ({ results: [roles] }) =>
      roles ? `You have: ${roles.items.map(({ name }) => name)}` : { calls: [['role_list', {}]] };
    expect(await admin.chat('Which roles does my tenant have?')).toMatchObject({
      answer: 'You have: Administrator',
      done: true,
    });
    expect(await admin.audit('tool=role_list')).toMatchObject([
      { actor: admin.id, surface: 'agent', outcome: 'succeeded' },
    ]);
    expect(await outcomes('agent_turn')).toEqual([['agent', 'succeeded', null]]);
  });

  it('delivers text before the model ends, and keep-alive comments while it is silent', async () => {
    const rest = gate();
    bpms.model.script = ({ write }) => (write('First'), rest.opened.then(() => 'Last'));
    const response = await admin.send('POST', messagesPath(randomUUID()), { text: 'Hi' });
    let seen = '';
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      seen += text;
      if (/First[^]*\n:keep-alive\n/.test(seen)) rest.open();
    }
    expect(seen).toMatch(/First[^]*:keep-alive[^]*Last[^]*event:done/);
  });

  it.each([
    ['a blank text', randomUUID(), { text: ' \n' }],
    ['no text', randomUUID(), {}],
    ['10001 characters', randomUUID(), { text: 'x'.repeat(10_001) }],
    ['an id that is not a UUID', 'abc', { text: 'Hi' }],
  ])('refuses %s as a problem', async (_, id, body) => {
    const response = await admin.send('POST', messagesPath(id), body);
    expect([response.status, response.headers.get('content-type')]).toEqual([400, 'application/problem+json']);
    expect(await response.json()).toEqual({ status: 400, code: 'core.validation-failed', detail: expect.any(String) });
    expect(bpms.model.calls).toEqual([]);
  });

  it('takes 10000 characters', async () => {
    expect(await admin.chat('😀'.repeat(10_000))).toMatchObject({ done: true });
  });

  it('accepts only a session that has no password to change', async () => {
    const mcp = await admin.ok('POST', '/api/v1/mcp-tokens', { name: 'Editor', authorities: [] });
    const user = await bpms.newUser(admin, []);
    await admin.ok('POST', `/api/v1/users/${user.id}/password`, { password: PASSWORD });
    const restricted = await bpms.signIn(user.email, PASSWORD, user.tenant);
    for (const [token, status, code] of [
      [undefined, 401, 'core.authentication-required'],
      [`${admin.token}x`, 401, 'core.authentication-required'],
      [mcp.token, 401, 'core.authentication-required'],
      [restricted.token, 403, 'core.password-change-required'],
    ]) {
      await expect(client(bpms.url, token).chat('Hi')).rejects.toMatchObject({ status, code });
      await expect(client(bpms.url, token).history(randomUUID())).rejects.toMatchObject({ status, code });
    }
  });

  it('refuses a user who has too many turns open', async () => {
    const end = gate();
    bpms.model.script = () => end.opened.then(() => 'Done.');
    // A cluster has two gateways, each with this limit.
    const turns = Array.from({ length: 5 }, () => admin.chat('Hi'));
    await expect(Promise.race(turns)).rejects.toMatchObject({
      status: 429,
      code: 'core.rate-limited',
      retryAfterSeconds: 1,
    });
    end.open();
    await Promise.allSettled(turns);
    expect(await admin.chat('Hi')).toMatchObject({ done: true });
  });
});

describe('the history', () => {
  it('keeps only the texts, in order, and gives them to the next turn', async () => {
    bpms.model.script = ({ results }) =>
      results.length > 0 ? 'One role.' : { text: 'Looking.', calls: [['role_list', {}]] };
    const { conversationId } = await admin.chat('Roles?');
    bpms.model.script = () => 'Yes.';
    await admin.chat('Sure?', conversationId.toUpperCase());

    const response = await admin.send('GET', messagesPath(conversationId));
    const items = [
      { role: 'user', text: 'Roles?' },
      { role: 'assistant', text: 'Looking.\n\nOne role.' },
      { role: 'user', text: 'Sure?' },
      { role: 'assistant', text: 'Yes.' },
    ];
    expect([response.headers.get('cache-control'), await response.json()]).toEqual(['no-store', { items }]);
    expect(bpms.model.calls.at(-1)!.body.messages.slice(1)).toEqual(
      items.slice(0, 3).map(({ role, text }) => ({ role, content: text })),
    );
    expect((await admin.ok('GET', '/api/v1/agent/conversations')).items).toMatchObject([
      { conversationId, title: 'Roles?' },
    ]);
  });

  it('reads as empty to another user and another tenant, whose turns never see it', async () => {
    const { conversationId } = await admin.chat('A private question');
    for (const other of [await bpms.newUser(admin, []), await bpms.newTenant()]) {
      expect(await other.history(conversationId)).toEqual([]);
      await other.chat('Mine', conversationId);
      expect(JSON.stringify(bpms.model.calls.at(-1)!.body)).not.toContain('private');
    }
    expect(await admin.history(conversationId)).toHaveLength(2);
  });

  it('has no call that edits or deletes', async () => {
    for (const method of ['PUT', 'PATCH', 'DELETE'])
      expect((await admin.request(method, messagesPath(randomUUID()))).status).toBe(405);
  });

  it('keeps concurrent turns as unbroken pairs', async () => {
    const both = gate();
    bpms.model.script = ({ question }) => (
      bpms.model.calls.length === 2 && both.open(),
      both.opened.then(() => `${question}!`)
    );
    const id = randomUUID();
    await Promise.all([admin.chat('A', id), admin.chat('B', id)]);
    expect((await admin.history(id)).map(({ text }) => text).join('')).toMatch(/^(AA!BB!|BB!AA!)$/);
  });

  it('keeps nothing of a turn that fails, whose error names the changes made', async () => {
    bpms.model.script = ({ results, write }) =>
      results.length > 0
        ? (write('Half'), { cut: true })
        : { calls: [['role_create', { name: 'Clerk', authorities: [] }]] };
    const { conversationId, answer, error } = await admin.chat('Add a role');
    expect([answer, error]).toEqual([
      'Half',
      { status: 502, code: expect.any(String), detail: expect.stringContaining('role_create') },
    ]);
    expect(await admin.history(conversationId)).toEqual([]);
  });

  it('keeps nothing of an empty answer', async () => {
    bpms.model.script = () => '';
    const { conversationId, error } = await admin.chat('Hi');
    expect([error.code, await admin.history(conversationId)]).toEqual(['agent.empty-answer', []]);
  });

  it('stops the model and keeps nothing when the client leaves and does not come back', async () => {
    bpms.model.script = ({ write, closed }) => (write('Start'), closed.then(() => 'End'));
    const id = randomUUID();
    for await (const _ of readEvents(await admin.send('POST', messagesPath(id), { text: 'Hi' }))) break;
    await bpms.model.calls[0].closed;
    await until(async () => (await outcomes('agent_turn')).length > 0);
    expect([await outcomes('agent_turn'), await admin.history(id)]).toEqual([
      [['agent', 'failed', 'agent.cancelled']],
      [],
    ]);
  });
});

describe('tools in a turn', () => {
  it('offers only what the user may use, and refuses and records a call to anything else', async () => {
    const clerk = await bpms.newUser(admin, ['users.read']);
    bpms.model.script = callsTool('role_list');
    const { answer, done } = await clerk.chat('Roles?');
    expect([JSON.parse(answer).error.code, done]).toEqual(['core.authority-required', true]);
    expect(bpms.model.calls[0].tools).toContain('user_list');
    expect(bpms.model.calls[0].tools).not.toContain('role_list');
    expect(await outcomes('role_list')).toEqual([['agent', 'refused', 'core.authority-required']]);
  });

  it('records a call with broken arguments, and a made-up name only if it holds no text of its own', async () => {
    bpms.model.script = ({ results }) =>
      results.length > 0
        ? results.map(({ error }) => error.code).join()
        : {
            calls: [
              ['role_list', '{"a'],
              ['user_delete', {}],
              ['greet_ana_lima', {}],
            ],
          };
    expect((await admin.chat('Go')).answer).toBe('core.validation-failed,tool.not-found,tool.not-found');
    const refusals = await admin.audit('surface=agent&outcome=refused');
    expect(refusals.map(({ tool, code, input }) => [tool, code, input])).toEqual([
      ['role_list', 'core.validation-failed', undefined],
      ['user_delete', 'tool.not-found', undefined],
      ['unknown_tool', 'tool.not-found', expect.stringMatching(/^digest:\w+$/)],
    ]);
  });

  it('never lets a model reach a session-only call', async () => {
    bpms.model.script = callsTool('mcp_token_create', { name: 'Mine', authorities: [] });
    expect(JSON.parse((await admin.chat('Make a token')).answer).error.code).toBe('core.session-required');
    expect(bpms.model.calls[0].tools).not.toContain('mcp_token_create');
  });

  it.each([
    ['signs out', (user: User) => user.ok('DELETE', '/api/v1/auth/sessions/current')],
    ['is disabled', (user: User) => admin.tool('user_disable', { userId: user.id })],
  ])('runs no further tool once the user %s', async (_, endSession) => {
    const user = await bpms.newUser(admin, ['roles.read']);
    bpms.model.script = async ({ results }) => (
      results.length === 1 && (await endSession(user)),
      { calls: [['role_list', {}]] }
    );
    expect((await user.chat('Roles?')).error).toMatchObject({ status: 401, code: 'core.authentication-required' });
    expect(await outcomes('role_list')).toEqual([
      ['agent', 'succeeded', null],
      ['agent', 'refused', 'core.authentication-required'],
    ]);
  });

  it('uses the authorities of the moment', async () => {
    const user = await bpms.newUser(admin, ['roles.read']);
    bpms.model.script = async (call) => (
      await admin.tool('user_set_roles', { userId: user.id, roleIds: [] }),
      callsTool('role_list')(call)
    );
    expect(JSON.parse((await user.chat('Roles?')).answer).error.code).toBe('core.authority-required');
  });

  it('ends with a message at the limit of tool calls, counting parallel ones', async () => {
    bpms.model.script = () => ({
      calls: [
        ['role_list', {}],
        ['role_list', {}],
      ],
    });
    const { conversationId, answer, done } = await admin.chat('Loop');
    expect([answer, done]).toEqual(['I stopped because this turn reached its limit of 3 tool calls.', true]);
    expect(await outcomes('role_list')).toHaveLength(3);
    expect((await admin.history(conversationId))[1].text).toBe(answer);
  });

  it('converts arguments of the wrong JSON type where that loses nothing', async () => {
    bpms.model.script = callsTool('user_list', { limit: '1', cursor: null });
    expect(JSON.parse((await admin.chat('Users?')).answer).items).toMatchObject([{ id: admin.id }]);
  });

  it('cuts a long page, with a notice and a cursor that leads to the rest', async () => {
    const emails = Array.from({ length: 20 }, (_, index) => `clerk-${10 + index}@example.com`);
    await Promise.all(emails.map((email) => admin.tool('user_create', { email, name: 'n'.repeat(200), roleIds: [] })));
    bpms.model.script = callsTool('user_list');
    const { answer } = await admin.chat('Users?');
    const { notice, items, nextCursor } = JSON.parse(answer);
    const rest = await admin.tool('user_list', { cursor: nextCursor });
    expect([answer.length <= 4000, notice]).toEqual([true, expect.stringContaining('cut')]);
    expect([...items, ...rest.items].map(({ email }) => email)).toEqual([admin.email, ...emails]);
  });
});

describe('a destructive call of the model', () => {
  async function askToDelete() {
    const { id: roleId } = await admin.tool('role_create', { name: 'Temporary', authorities: [] });
    bpms.model.script = ({ results }) => (results.length > 0 ? 'Asked.' : { calls: [['role_delete', { roleId }]] });
    const { answer } = await admin.chat('Delete it');
    const [, confirmationId] = answer.match(
      /^Asked\.\n\nrole_delete waits for your approval: http\S+\/confirmations\/(\S+)$/,
    )!;
    return { roleId, confirmationId, path: `/api/v1/confirmations/${confirmationId}` };
  }
  const roleNames = async () => (await admin.tool('role_list')).items.map(({ name }) => name);

  it('runs once, after the person approves it', async () => {
    const { roleId, confirmationId, path } = await askToDelete();
    expect(await roleNames()).toContain('Temporary');
    expect(await admin.ok('GET', path)).toMatchObject({ status: 'pending', summary: 'Delete the role "Temporary".' });
    expect(await admin.ok('GET', `${path}/call`)).toEqual({ input: { roleId }, targets: [roleId] });
    expect((await admin.ok('GET', '/api/v1/confirmations')).items).toMatchObject([{ confirmationId }]);

    const answers = await Promise.all([1, 2].map(() => admin.request('POST', `${path}/approval`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await roleNames()).toEqual(['Administrator']);
    expect(await admin.tool('confirmation_get', { confirmationId })).toMatchObject({ status: 'approved', output: {} });
    expect(await outcomes('role_delete')).toEqual([
      ['agent', 'refused', 'core.confirmation-required'],
      ['agent', 'started', null],
      ['agent', 'succeeded', null],
    ]);
  });

  it('cannot be approved by the model, by another user, or after it was declined', async () => {
    const { confirmationId, path } = await askToDelete();
    bpms.model.script = callsTool('confirmation_approve', { confirmationId });
    expect(JSON.parse((await admin.chat('Approve it')).answer).error.code).toBe('core.session-required');
    const colleague = await bpms.newUser(admin, ['roles.manage']);
    await expect(colleague.ok('POST', `${path}/approval`)).rejects.toMatchObject({ code: 'confirmation.not-found' });
    await admin.ok('POST', `${path}/refusal`);
    await expect(admin.ok('POST', `${path}/approval`)).rejects.toMatchObject({ code: 'confirmation.already-decided' });
    expect(await roleNames()).toContain('Temporary');
  });

  it('does not run if the session that asked has ended', async () => {
    const { path } = await askToDelete();
    await admin.ok('DELETE', '/api/v1/auth/sessions/current');
    admin = await bpms.signIn(admin.email, PASSWORD, admin.tenant);
    await expect(admin.ok('POST', `${path}/approval`)).rejects.toMatchObject({ code: 'confirmation.requester-gone' });
    expect(await roleNames()).toContain('Temporary');
  });
});

describe('restarts', () => {
  it('keeps every turn that got done through kill -9, and no turn in part', async () => {
    bpms.model.script = ({ question }) => `Answer to ${question}`;
    const id = randomUUID();
    const acknowledged: string[] = [];
    const talk = async (speaker: string) => {
      for (let turn = 0; ; turn++) {
        if (!(await admin.chat(`${speaker}${turn}`, id)).done) return;
        acknowledged.push(`${speaker}${turn}`);
      }
    };
    const speakers = Promise.allSettled(['a', 'b'].map(talk));
    await until(() => acknowledged.length >= 110);
    await bpms.kill('SIGKILL');
    await speakers;
    await bpms.start();

    const texts = (await admin.history(id)).map(({ text }) => text);
    const questions = texts.filter((_, index) => index % 2 === 0);
    expect(questions).toEqual(expect.arrayContaining(acknowledged));
    expect(texts).toEqual([...new Set(questions)].flatMap((question) => [question, `Answer to ${question}`]));
  }, 180_000);

  it('finishes an open turn before it stops, and ends a turn at the stream timeout', async () => {
    const end = gate();
    bpms.model.script = () => end.opened.then(() => 'Finished.');
    const turn = admin.chat('Hi');
    await until(() => bpms.model.calls.length > 0);
    const stopped = bpms.kill('SIGTERM', 'gateway');
    await until(() =>
      fetch(`${bpms.url}/readyz`).then(
        ({ ok }) => !ok,
        () => true,
      ),
    );
    end.open();
    expect(await turn).toMatchObject({ answer: 'Finished.', done: true });
    await stopped;

    await bpms.start({ BPMS_AGENT_STREAM_TIMEOUT: '1s' });
    bpms.model.script = ({ closed }) => closed.then(() => 'Late');
    const { conversationId, error } = await admin.chat('Hi');
    expect([error.code, await admin.history(conversationId)]).toEqual(['agent.timed-out', []]);
  }, 180_000);
});
