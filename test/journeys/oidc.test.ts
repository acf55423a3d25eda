import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRepository } from '@bpms/knowledge/testing';
import { decodeJwt } from 'jose';
import { client } from '../support/client.ts';
import { askAssistant, edits, SIMPLE_EDITS } from '../support/editor.ts';
import { erase } from '../support/erase.ts';
import { AUDIENCE, browser, CONSOLE_CLIENT, startIdentityProvider } from '../support/identity-provider.ts';
import { ADMIN_EMAIL, useInstallation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { runBpms } from '../support/process.ts';
import { callsTool } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';

const OIDC = '/api/v1/auth/oidc';
const repository = mkdtempSync(join(tmpdir(), 'repository-'));
let idp;

const bpms = useInstallation(async () => {
  idp = await startIdentityProvider();
  const entry = { issuer: idp.issuer, 'allow-private': true };
  const console = { name: 'Company', 'client-id': CONSOLE_CLIENT.id, 'client-secret-env': 'CONSOLE_SECRET' };
  const issuers = [
    { ...entry, ...console, audience: AUDIENCE, roles: { admins: 'Administrator', clerks: ['clerk', 'missing'] } },
    { ...entry, audience: 'no-such-tenant', tenant: 'absent' },
  ];
  return {
    env: { CONSOLE_SECRET: CONSOLE_CLIENT.secret },
    config: { oidc: { issuers }, knowledge: { 'local-roots': [repository] } },
  };
});

beforeAll(async () => {
  idp.registerConsole(bpms.url);
  await bpms.operator.tool('role_create', { name: 'Clerk', authorities: ['roles.read'] });
});
afterAll(async () => {
  await idp.close();
  rmSync(repository, { recursive: true });
});

const someone = (claims = {}) => ({ sub: randomUUID(), email: 'ana@example.com', name: 'Ana', ...claims });
const withToken = async (person, options?) => client(bpms.url, await idp.tokenFor(person, options));
const accountOf = (user) => user.ok('GET', '/api/v1/account');
const rolesOf = async (user) => (await accountOf(user)).roles.map(({ name }) => name).sort();
const statusOf = async (user) => (await user.request('GET', '/assistant/capabilities')).status;

describe('an access token', () => {
  it('makes one account on its first calls, and serves the assistant and the REST API', async () => {
    const user = await withToken(someone({ groups: ['clerks', 'others'] }));
    const accounts = await Promise.all(Array.from({ length: 6 }, () => accountOf(user)));

    expect(accounts).toEqual(Array(6).fill(accounts[0]));
    expect(accounts[0]).toMatchObject({
      name: 'Ana',
      tenant: 'default',
      authorities: ['core.signed-in', 'roles.read'],
    });
    expect((await user.request('GET', '/api/v1/roles')).status).toBe(200);
    expect((await user.request('GET', '/api/v1/users')).status).toBe(403);
    bpms.model.script = edits(SIMPLE_EDITS);
    const { conversationId } = await user.ok('POST', '/assistant/conversations');
    expect((await askAssistant(user, 'draw', { conversationId })).xml).toContain('userTask');
    expect(await bpms.operator.audit('tool=user_provision')).toContainEqual(
      expect.objectContaining({ actor: accounts[0].id, outcome: 'succeeded' }),
    );
  });

  it('makes an account that others can name by an email that is its alone', async () => {
    const arrive = async (email: string) => (await accountOf(await withToken(someone({ email })))).id;
    const ownerFor = async (owner: string) => {
      const { id } = await bpms.operator.tool('filing_create', { subject: 'Lease', owner });
      return (await bpms.operator.tool('filing_get', { filingId: id })).ownerId;
    };
    const id = await arrive('Bia@example.com');
    for (const other of ['bia@example.com.br', ADMIN_EMAIL]) await arrive(other);
    expect([await ownerFor('bia@example.com'), await ownerFor(ADMIN_EMAIL)]).toEqual([id, bpms.operator.id]);
    await arrive('bia@example.com');
    await expect(ownerFor('bia@example.com')).rejects.toMatchObject({ code: 'assignee.ambiguous' });
  });

  it('never matches by email, and is no sign-in session', async () => {
    const namesake = await withToken(someone({ email: ADMIN_EMAIL }));
    const { id, roles } = await accountOf(namesake);

    expect({ isOperator: id === bpms.operator.id, roles }).toEqual({ isOperator: false, roles: [] });
    await expect(namesake.tool('mcp_token_create', { name: 'a', authorities: [] })).rejects.toMatchObject({
      code: 'core.session-required',
    });
    await expect(
      bpms.operator.tool('user_reset_password', { userId: id, password: 'a local password' }),
    ).rejects.toMatchObject({
      code: 'identity.managed-by-provider',
    });
  });

  it('follows the groups of the newest token, beside roles given by hand', async () => {
    const person = someone({ groups: ['admins'] });
    const old = await withToken(person);
    const { id: userId, roles } = await accountOf(old);
    const { id: byHand } = await bpms.operator.tool('role_create', { name: 'By hand', authorities: [] });
    await expect(bpms.operator.tool('user_set_roles', { userId, roleIds: [byHand] })).rejects.toMatchObject({
      status: 409,
    });
    await bpms.operator.tool('user_set_roles', { userId, roleIds: [roles[0].id, byHand] });

    await until(() => Date.now() / 1000 >= decodeJwt(old.token!).iat! + 1);
    expect(await rolesOf(await withToken({ ...person, groups: 'clerks' }))).toEqual(['By hand', 'Clerk']);
    expect(await rolesOf(old)).toEqual(['By hand', 'Clerk']);
  });

  it('reads the knowledge that one of its groups is admitted to', async () => {
    const { operator } = bpms;
    createRepository(repository).commit({ 'README.md': '# Risk' });
    const source = { project: 'risk', repo: 'bank/risk', url: repository };
    await endOf(operator, (await operator.tool('knowledge_source_add', source)).operationId);
    await operator.tool('knowledge_access_restrict', { project: 'risk', groups: ['risk'] });
    const sourcesOf = async (groups) => (await withToken(someone({ groups }))).ok('GET', '/api/ai/knowledge/sources');

    expect(await sourcesOf(['admins', 'risk'])).toMatchObject([{ repo: 'bank/risk' }]);
    expect(await sourcesOf(['admins'])).toEqual([]);

    bpms.model.script = callsTool('knowledge_search', { query: 'risk' });
    const hitsOf = async (groups) =>
      JSON.parse((await askAssistant(await withToken(someone({ groups })), 'Any risk?')).text).items;
    expect(await hitsOf(['admins', 'risk'])).toMatchObject([{ repo: 'bank/risk', path: 'README.md', line: 1 }]);
    expect(await hitsOf(['admins'])).toEqual([]);
  });

  it('stops working while its account is disabled', async () => {
    const user = await withToken(someone());
    const { id: userId } = await accountOf(user);

    await bpms.operator.tool('user_disable', { userId });
    expect(await statusOf(user)).toBe(401);
    await bpms.operator.tool('user_enable', { userId });
    expect(await statusOf(user)).toBe(200);
  });

  it('gets a new, empty account after an erasure', async () => {
    const user = await withToken(someone());
    const { id: userId } = await accountOf(user);
    await user.ok('POST', '/assistant/conversations');
    await erase(bpms.operator, userId);

    expect((await accountOf(user)).id).not.toBe(userId);
    expect((await user.ok('GET', '/assistant/conversations')).items).toEqual([]);
  });

  it('gets 401 when it is missing, expired, altered or meant for another, and the doctor says why', async () => {
    const [valid, expired] = [
      await idp.tokenFor(someone({ groups: ['admins'] })),
      await idp.tokenFor(someone(), { seconds: 1 }),
    ];
    const foreign = await idp.tokenFor(someone(), { audience: 'another' });
    const homeless = await idp.tokenFor(someone(), { audience: 'no-such-tenant' });
    const altered = valid.replace(/[^.]+$/, foreign.split('.')[2]);
    await until(() => Date.now() / 1000 > decodeJwt(expired).exp!);

    const tokens = [undefined, 'opaque', expired, altered, foreign, homeless];
    expect(await Promise.all(tokens.map((token) => statusOf(client(bpms.url, token))))).toEqual(Array(6).fill(401));
    const [refused, accepted] = await Promise.all([
      runBpms(['doctor', '--token', foreign], bpms.env),
      runBpms(['doctor', '--token', '-'], bpms.env, `Bearer ${valid}\n`),
    ]);
    expect(refused).toEqual({ code: 1, output: expect.stringContaining('Its audience is ["another"]') });
    expect(accepted).toEqual({ code: 0, output: expect.stringContaining('Groups: admins. Roles: Administrator.') });
  });
});

describe('signing in to the console', () => {
  async function visitProvider(person) {
    idp.person = person;
    const { items } = await client(bpms.url).ok('GET', `${OIDC}/issuers`);
    expect(items).toEqual([{ id: expect.any(String), name: 'Company', url: expect.any(String) }]);
    const { visit, cookie } = browser();
    const page = await visit(`${items[0].url}?returnTo=/tasks?open=1`, ({ pathname }) => pathname === '/tasks');
    const finish = (cookies = cookie()) =>
      client(bpms.url).request(
        'POST',
        `${OIDC}/sessions`,
        { response: page.searchParams.get('oidc') },
        { headers: { cookie: cookies } },
      );
    return { page, finish, cookie, start: items[0].url };
  }
  const failure = { status: 401, body: { code: 'oidc.sign-in-failed' } };

  it("ends in an ordinary session of the access token's account, once", async () => {
    const person = someone({ groups: ['clerks'] });
    const { id } = await accountOf(await withToken({ sub: person.sub }));
    const { page, finish } = await visitProvider(person);
    const { status, body } = await finish();
    const session = client(bpms.url, body.token);

    expect([status, page.searchParams.get('open')]).toEqual([201, '1']);
    expect(await accountOf(session)).toMatchObject({
      id,
      email: 'ana@example.com',
      name: 'Ana',
      roles: [{ name: 'Clerk' }],
    });
    expect(await finish()).toMatchObject(failure);
    await session.ok('DELETE', '/api/v1/auth/sessions/current');
    expect(await statusOf(session)).toBe(401);
  });

  it('fails in another browser, when the provider denies it, and for a disabled account', async () => {
    const person = someone();
    const [own, other, denied] = [
      await visitProvider(person),
      await visitProvider(person),
      await visitProvider(undefined),
    ];
    await bpms.operator.tool('user_disable', { userId: (await accountOf(await withToken(person))).id });
    idp.person = person;

    expect([await own.finish(''), await own.finish(other.cookie())]).toMatchObject([failure, failure]);
    expect((await denied.finish()).body.detail).toContain('access_denied');
    expect((await own.finish()).body.detail).toBe('Your account is disabled.');
  });

  it('returns only to a page of this site', async () => {
    const { start } = await visitProvider(someone());
    for (const elsewhere of ['//example.com', '/\\example.com', 'https://example.com']) {
      const response = await fetch(`${start}?returnTo=${encodeURIComponent(elsewhere)}`, { redirect: 'manual' });
      expect(response.status).toBe(400);
    }
  });
});

it('takes the key that the provider rotates to, and drops the old one', async () => {
  const person = someone();
  const old = await withToken(person);
  await idp.rotateKey();
  const fresh = await withToken(person);

  expect(await statusOf(fresh)).toBe(200);
  // Each replica learns of the key from a token that uses it.
  await until(
    async () => (await statusOf(fresh)) === 200 && (await statusOf(fresh)) === 200 && (await statusOf(old)) === 401,
  );
});
