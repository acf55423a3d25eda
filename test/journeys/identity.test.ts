import { randomUUID } from 'node:crypto';
import { client } from '../support/client.ts';
import { PASSWORD, useInstallation, type User } from '../support/installation.ts';
import { callsTool } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';

const bpms = useInstallation({ config: { limits: { 'failed-sign-ins': 3 }, confirmations: { lifetime: '200ms' } } });
let admin: User;
beforeEach(async () => void (admin = await bpms.newTenant()));

const signIn = (body: object) =>
  client(bpms.url).request('POST', '/api/v1/auth/sessions', { tenant: admin.tenant, ...body });
const isSignedIn = async (user: User) => (await user.request('GET', '/api/v1/account')).status === 200;
const lacks = { status: 403, code: 'core.authority-required' };

describe('signing in', () => {
  it('takes an email in any case, and ends only the session that signs out', async () => {
    const { status, body } = await signIn({ email: ' ADMIN@example.com', password: PASSWORD });
    expect([status, Date.parse(body.expiresAt) > Date.now()]).toEqual([201, true]);
    const second = { ...admin, ...client(bpms.url, body.token) };
    expect((await second.request('DELETE', '/api/v1/auth/sessions/current')).status).toBe(204);
    expect([await isSignedIn(second), await isSignedIn(admin)]).toEqual([false, true]);
  });

  it('gives one answer for a wrong password, email and tenant', async () => {
    const [first, ...others] = await Promise.all([
      signIn({ email: admin.email, password: 'wrong' }),
      signIn({ email: 'nobody@example.com', password: PASSWORD }),
      signIn({ email: admin.email, password: PASSWORD, tenant: 'nowhere' }),
    ]);
    expect([first.status, others]).toEqual([401, [first, first]]);
    expect(await admin.audit('tool=session_create&outcome=refused')).toMatchObject([{ actor: admin.id }]);
  });

  it('throttles guesses, even when they come at once', async () => {
    const answers = await Promise.all(
      Array.from({ length: 12 }, (_, index) => signIn({ email: admin.email, password: `guess ${index}` })),
    );
    // Each of a cluster's two gateways may check its share before it hears of the other's.
    expect(answers.filter(({ status }) => status !== 429).length).toBeLessThanOrEqual(6);
    expect((await signIn({ email: admin.email, password: PASSWORD })).body.code).toBe('core.rate-limited');
  });

  it('ends sessions and tokens at a reset, and restricts the next session until its password changes', async () => {
    const user = await bpms.newUser(admin, ['roles.read']);
    await user.ok('POST', '/api/v1/mcp-tokens', { name: 'Editor', authorities: [] });
    await admin.ok('POST', `/api/v1/users/${user.id}/password`, { password: 'given by the administrator' });
    expect([await isSignedIn(user), (await admin.tool('mcp_token_list', { userId: user.id })).items]).toEqual([
      false,
      [],
    ]);

    const [next, other] = await Promise.all(
      [1, 2].map(() => bpms.signIn(user.email, 'given by the administrator', user.tenant)),
    );
    await expect(next.tool('role_list')).rejects.toMatchObject({ code: 'core.password-change-required' });
    const change = (currentPassword: string) =>
      next.request('POST', '/api/v1/auth/password', { currentPassword, newPassword: PASSWORD });
    expect((await change('wrong')).body.code).toBe('identity.wrong-password');
    expect((await change('given by the administrator')).status).toBe(204);
    expect([(await next.tool('role_list')).items.length, await isSignedIn(other)]).toEqual([2, false]);
  });

  it('keeps a disabled user out, and does not bring old sessions back with them', async () => {
    const user = await bpms.newUser(admin, []);
    await admin.tool('user_disable', { userId: user.id });
    expect((await signIn({ email: user.email, password: PASSWORD })).status).toBe(401);
    await admin.tool('user_enable', { userId: user.id });
    expect([(await signIn({ email: user.email, password: PASSWORD })).status, await isSignedIn(user)]).toEqual([
      201,
      false,
    ]);
  });
});

describe('authorities', () => {
  it('lets nobody grant, or take over, an authority that they lack', async () => {
    const manager = await bpms.newUser(admin, ['users.manage', 'roles.manage']);
    const [{ id: administrator }] = (await admin.tool('role_list')).items;
    for (const [tool, input] of Object.entries({
      role_create: { name: 'Auditor', authorities: ['audit.read'] },
      role_update: { roleId: manager.roleId, authorities: ['audit.read'] },
      user_create: { email: 'new@example.com', name: 'New', roleIds: [administrator] },
      user_set_roles: { userId: manager.id, roleIds: [administrator] },
      user_disable: { userId: admin.id },
      user_reset_password: { userId: admin.id, password: PASSWORD },
      mcp_token_create: { name: 'Wide', authorities: ['audit.read'] },
    })) {
      await expect(manager.tool(tool, input)).rejects.toMatchObject(lacks);
    }
  });

  it("keeps the operator's authorities out of other tenants", async () => {
    await expect(admin.tool('tenant_list')).rejects.toMatchObject(lacks);
    await expect(
      admin.tool('role_create', { name: 'Operator', authorities: ['tenants.manage'] }),
    ).rejects.toMatchObject({ status: 400 });
    expect((await bpms.operator.tool('tenant_list')).items).toContainEqual({
      id: admin.tenant,
      name: admin.tenant,
      users: 1,
    });
  });

  it('never leaves a tenant without an administrator who can sign in', async () => {
    const [{ id: roleId }] = (await admin.tool('role_list')).items;
    const last = { code: 'identity.last-administrator' };
    await admin.tool('user_create', { email: 'no-password@example.com', name: 'No password', roleIds: [roleId] });
    await expect(admin.tool('user_disable', { userId: admin.id })).rejects.toMatchObject(last);
    await expect(admin.tool('user_set_roles', { userId: admin.id, roleIds: [] })).rejects.toMatchObject(last);
    await expect(admin.tool('role_delete', { roleId })).rejects.toMatchObject({ code: 'identity.role-built-in' });

    const second = await bpms.newUser(admin, []);
    await admin.tool('user_set_roles', { userId: second.id, roleIds: [roleId] });
    await Promise.allSettled([
      admin.tool('user_disable', { userId: second.id }),
      second.tool('user_disable', { userId: admin.id }),
    ]);
    expect([await isSignedIn(admin), await isSignedIn(second)].sort()).toEqual([false, true]);
  });

  it("lists and revokes one's own tokens, and hides them from others", async () => {
    const { id } = await admin.ok('POST', '/api/v1/mcp-tokens', { name: 'Editor', authorities: ['roles.read'] });
    expect((await admin.ok('GET', '/api/v1/mcp-tokens')).items).toMatchObject([
      { id, name: 'Editor', authorities: ['roles.read'] },
    ]);
    const other = await bpms.newUser(admin, []);
    expect((await other.request('DELETE', `/api/v1/mcp-tokens/${id}`)).status).toBe(404);
    await admin.ok('DELETE', `/api/v1/mcp-tokens/${id}`);
    expect((await admin.ok('GET', '/api/v1/mcp-tokens')).items).toEqual([]);
  });
});

describe('the REST API', () => {
  it('lists a new user at once, page by page, and only in its tenant', async () => {
    const { id } = await admin.ok('POST', '/api/v1/users', {
      email: 'Clerk@Example.com',
      name: 'Équipe de nuit',
      roleIds: [],
    });
    const first = await admin.ok('GET', '/api/v1/users?limit=1');
    expect(await admin.ok('GET', `/api/v1/users?limit=1&cursor=${first.nextCursor}`)).toEqual({
      items: [{ id, email: 'clerk@example.com', name: 'Équipe de nuit', roleIds: [], disabled: false }],
      nextCursor: null,
    });
    expect((await admin.ok('GET', '/api/v1/users?query=EQUIPE')).items).toMatchObject([{ id }]);
    expect((await bpms.operator.request('GET', `/api/v1/users/${id}`)).status).toBe(404);
    await expect(
      admin.tool('user_create', { email: 'clerk@example.com', name: 'Again', roleIds: [] }),
    ).rejects.toMatchObject({ status: 409 });
  });

  it('gives a repeated Idempotency-Key its first outcome, and refuses the key for another input', async () => {
    const headers = { 'idempotency-key': randomUUID() };
    const create = (name: string) => admin.request('POST', '/api/v1/roles', { name, authorities: [] }, { headers });
    const [first, second] = await Promise.all([create('Clerk'), create('Clerk')]);
    expect([first.status, second]).toEqual([201, first]);
    expect((await create('Other')).body.code).toBe('core.idempotency-key-reused');
    expect((await admin.tool('role_list')).items).toHaveLength(2);
  });

  it('refuses an Idempotency-Key for an input that differs only in its secret', async () => {
    const { id, email } = await bpms.newUser(admin, []);
    const headers = { 'idempotency-key': randomUUID() };
    const statuses = [];
    for (const password of ['the first password', 'another password', 'the first password'])
      statuses.push((await admin.request('POST', `/api/v1/users/${id}/password`, { password }, { headers })).status);
    expect(statuses).toEqual([204, 422, 204]);
    expect((await bpms.signIn(email, 'the first password', admin.tenant)).id).toBe(id);
  });

  it('runs nothing for an approval that comes after the confirmation has expired', async () => {
    const { id: roleId } = await admin.tool('role_create', { name: 'Spare', authorities: [] });
    bpms.model.script = callsTool('role_delete', { roleId });
    const [, confirmationId] = /confirmations\/([\w-]+)/.exec((await admin.chat('Delete it.')).answer)!;
    await until(async () => (await admin.tool('confirmation_get', { confirmationId })).status === 'expired');
    await expect(admin.ok('POST', `/api/v1/confirmations/${confirmationId}/approval`)).rejects.toMatchObject({
      code: 'confirmation.expired',
    });
    expect((await admin.tool('role_list')).items.map(({ id }) => id)).toContain(roleId);
  });

  it("records a mutation's intent and outcome, and each refusal", async () => {
    await admin.tool('role_create', { name: 'Clerk', authorities: [] });
    await admin.request('POST', '/api/v1/roles', { name: 'clerk', authorities: [] });
    await admin.request('POST', '/api/v1/roles', { name: 7 });
    expect((await admin.audit('tool=role_create')).map(({ outcome, code }) => [outcome, code])).toEqual([
      ['started', null],
      ['succeeded', null],
      ['started', null],
      ['failed', 'identity.role-name-taken'],
      ['refused', 'core.validation-failed'],
    ]);
  });

  const json = { 'content-type': 'application/json' };
  it.each([
    ['malformed JSON', '/api/v1/roles', '{"name"', json, 400, 'core.validation-failed'],
    ['a list as the body', '/api/v1/roles', '[]', json, 400, 'core.validation-failed'],
    ['deep nesting', '/api/v1/roles', '['.repeat(100_000) + ']'.repeat(100_000), json, 400, 'core.validation-failed'],
    ['a large body', '/api/v1/roles', JSON.stringify({ name: 'x'.repeat(1_000_000) }), json, 413, 'core.too-large'],
    ['a form', '/api/v1/roles', 'name=x', {}, 415, 'core.unsupported-media-type'],
    ['an unknown tool', '/api/v1/tools/nothing', '{}', json, 404, 'tool.not-found'],
    ['an unknown path', '/api/v1/nothing', '{}', json, 404, 'core.not-found'],
    ['a badly encoded path', '/api/v1/tools/%E0', '{}', json, 400, 'core.validation-failed'],
  ])('answers %s with a problem', async (_, path, body, headers, status, code) => {
    expect(await admin.request('POST', path, undefined, { body, headers })).toEqual({
      status,
      body: { status, code, detail: expect.any(String) },
    });
  });

  it('describes the agent and each tool in its OpenAPI document', async () => {
    const { paths } = await client(bpms.url).ok('GET', '/api/v1/openapi.json');
    expect(paths['/api/v1/agent/conversations/{conversationId}/messages']).toMatchObject({
      post: { operationId: 'sendAgentMessage', tags: ['agent'] },
      get: { operationId: 'listAgentMessages', tags: ['agent'] },
    });
    const described = Object.values(paths).flatMap((methods) =>
      Object.values(methods).map(({ operationId }) => operationId),
    );
    const { items } = await bpms.operator.ok('GET', '/api/v1/tools');
    expect(described).toEqual(expect.arrayContaining(items.map(({ name }) => name)));
  });
});
