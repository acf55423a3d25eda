import { createEgress } from '@bpms/egress';
import { createSettings } from '@bpms/kernel';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { verifyAccessToken } from './access-tokens.ts';
import { openIssuers } from './issuers.ts';
import { personOf } from './person.ts';
import { readIssuers } from './settings.ts';

const issuer = 'https://id.example.com';
const MINUTE = 60_000;
const claims = { iss: issuer, aud: 'bpms', sub: 'ana', exp: Math.floor(Date.now() / 1000) + 3600 };
const settingsOf = (...entries) =>
  createSettings({}, { bpms: { oidc: { issuers: entries.map((entry) => ({ issuer, audience: 'bpms', ...entry })) } } });

async function newKey(kid) {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  const sign = (changes = {}) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: 'ES256', kid }).sign(privateKey);
  return { jwk: { ...(await exportJWK(publicKey)), kid }, sign };
}

/** The issuer's two documents and the clock are mocked. */
async function setUp() {
  const world = { key: await newKey('one'), now: 0, fetches: 0, isDown: false, name: issuer };
  async function fetch(url) {
    if (url.endsWith('/keys')) return Response.json({ keys: [world.key.jwk] });
    world.fetches++;
    return world.isDown
      ? new Response('', { status: 502 })
      : Response.json({ issuer: world.name, jwks_uri: `${issuer}/keys` });
  }
  const issuers = openIssuers(settingsOf({}), { ...createEgress(), fetcher: () => fetch }, () => world.now);
  const statusOf = (token) =>
    verifyAccessToken(issuers, token).then(
      () => 200,
      ({ status }) => status,
    );
  return { world, statusOf };
}

it('refuses a token that is unsigned, symmetric, endless, early or of another issuer', async () => {
  const { world, statusOf } = await setUp();
  const tokens = await Promise.all([
    world.key.sign(),
    new UnsecuredJWT(claims).encode(),
    new SignJWT(claims)
      .setProtectedHeader({ alg: 'HS256', kid: 'one' })
      .sign(Buffer.from(JSON.stringify(world.key.jwk))),
    world.key.sign({ exp: undefined }),
    world.key.sign({ nbf: claims.exp }),
    world.key.sign({ iss: `${issuer}/` }),
    world.key.sign({ aud: null }),
  ]);
  expect(await Promise.all(tokens.map(statusOf))).toEqual([200, 401, 401, 401, 401, 401, 401]);
});

it('takes a key that was replaced under the same id', async () => {
  const { world, statusOf } = await setUp();
  await statusOf(await world.key.sign());
  world.key = await newKey('one');
  expect(await statusOf(await world.key.sign())).toBe(200);
});

it('fetches keys three times in half a minute, however many tokens name unknown ones', async () => {
  const { world, statusOf } = await setUp();
  const stranger = await newKey('two');
  for (let count = 0; count < 20; count++) expect(await statusOf(await stranger.sign())).toBe(401);
  expect(world.fetches).toBe(3);

  Object.assign(world, { key: stranger, now: MINUTE });
  expect(await statusOf(await stranger.sign())).toBe(200);
});

it('drops a withdrawn key after ten minutes', async () => {
  const { world, statusOf } = await setUp();
  const token = await world.key.sign();
  await statusOf(token);
  Object.assign(world, { key: await newKey('two'), now: 10 * MINUTE });
  expect(await statusOf(token)).toBe(401);
});

it('outlasts an issuer that is down for an hour, and then answers 503', async () => {
  const { world, statusOf } = await setUp();
  const token = await world.key.sign();
  const statuses = [];
  for (const minutes of [0, 11, 59, 61]) {
    Object.assign(world, { now: minutes * MINUTE, isDown: minutes > 0 });
    statuses.push(await statusOf(token));
  }
  expect(statuses).toEqual([200, 200, 200, 503]);
});

it('takes no keys from a document that names another issuer', async () => {
  const { world, statusOf } = await setUp();
  world.name = 'https://other.example.com';
  expect(await statusOf(await world.key.sign())).toBe(503);
});

it('does not reach an issuer whose name resolves to a private address', async () => {
  const issuers = openIssuers(settingsOf({}), createEgress({ resolve: async () => ['127.0.0.1'] }));
  await expect(verifyAccessToken(issuers, await (await newKey('one')).sign())).rejects.toMatchObject({
    code: 'oidc.issuer-unreachable',
    cause: { code: 'egress.refused' },
  });
});

it.each([
  ['groups', { groups: ['a', 7, 'constructor'] }],
  ['realm_access.roles', { realm_access: { roles: ['a'] } }],
  ['https://example.com/groups', { 'https://example.com/groups': 'a' }],
])('maps the claim %s to roles', (name, more) => {
  const [settings] = readIssuers(settingsOf({ 'groups-claim': name, roles: { a: 'Author', b: 'Boss' } }));
  expect(personOf(settings, { ...claims, ...more }).roles).toEqual(['Author']);
});

it.each([
  [[{ issuer: 'http://id.example.com' }], 'must use https'],
  [[{}, { tenant: 'other' }], 'the same issuer and audience'],
  [[{ 'client-id': 'a', 'client-secret-env': 'UNSET' }], 'UNSET must be set'],
])('does not start with %j', (entries, message) => {
  expect(() => readIssuers(settingsOf(...entries))).toThrow(message);
});
