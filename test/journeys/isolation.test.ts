import { randomUUID } from 'node:crypto';
import { SIGNED_IN } from '@bpms/kernel';
import { client, messagesPath, type Client, type Json } from '../support/client.ts';
import { readDeclarations, type Declared } from '../support/declarations.ts';
import { furnish, startSurroundings, type Furnished, type Things } from '../support/furnish.ts';
import { AUDIENCE, startIdentityProvider } from '../support/identity-provider.ts';
import { fieldsOf, inputFor, naming } from '../support/inputs.ts';
import { ADMIN_EMAIL, useInstallation, type User } from '../support/installation.ts';
import { mcpToken, outputOf, rpc } from '../support/mcp.ts';
import { endOf } from '../support/operations.ts';
import { inParallel, send, type Answer } from '../support/probe.ts';

const SLOW = 300_000;
/** These take no bearer token or judge it themselves. Each has a journey of its own. */
const OPEN_ROUTES = [
  'DELETE /mcp',
  'GET /api/v1/audit/public-key',
  'GET /api/v1/auth/oidc/callback',
  'GET /api/v1/auth/oidc/issuers',
  'GET /api/v1/auth/oidc/issuers/{issuerId}/sign-in',
  'GET /api/v1/downloads',
  'GET /api/v1/tenants/{tenantId}/jwks.json',
  'GET /mcp',
  'GET /upload',
  'POST /api/v1/auth/oidc/sessions',
  'POST /api/v1/auth/sessions',
  'POST /mcp',
  'POST /upload',
];
const PRIVATE: (keyof Things)[] = ['conversation', 'turn', 'chat', 'confirmation', 'file', 'notification'];
const OVERSEEN: (keyof Things)[] = ['mcpToken', 'apiToken', 'filingsClosed', 'tasksClosed', 'task', 'run', 'delivery'];
const OVERSEEING = [
  'users.manage',
  'operations.manage',
  'tasks.manage',
  'runs.manage',
  'webhooks.manage',
  'audit.read',
];

const { calls, operatorAuthorities } = await readDeclarations();
const guarded = calls.filter(({ accepts }) => accepts !== 'anyone');
const isOperators = ({ authorities }: Declared) => authorities.some((name) => operatorAuthorities.includes(name));
const servedOn = (surface) => (call: Declared) => call.tool?.surfaces?.includes(surface) ?? true;
const ordinary = guarded.filter((call) => !isOperators(call)).filter(servedOn('rest'));

const surroundings = await startSurroundings();
const idp = await startIdentityProvider();
const issuer = { issuer: idp.issuer, audience: AUDIENCE, 'allow-private': true, roles: { admins: 'Administrator' } };
const bpms = useInstallation({
  config: { ...surroundings.config, gateway: { 'keep-alive': '100ms' }, oidc: { issuers: [issuer] } },
});
afterAll(() => Promise.all([surroundings.close(), idp.close()]));

/** A user with a token of each kind, all as strong as the user. */
async function withTokens(user: User) {
  const { authorities } = await user.tool('account_get');
  const grant = { name: 'probe', authorities };
  const api = client(bpms.url, (await user.tool('api_token_create', grant)).token);
  const mcp = client(`${bpms.url}/mcp`, (await mcpToken(user, authorities)).token);
  return { user, api, mcp, authorities };
}
type Person = Awaited<ReturnType<typeof withTokens>>;

const overRest = ({ user, api }: Person, call: Declared, input: Json) =>
  send(call.accepts.includes('session') ? user : api, call, input);

/** A destructive call has a preview on this surface, which the caller can read. */
async function overMcp({ user, mcp }: Person, { name }: Declared, input: Json): Promise<Answer> {
  const { body } = await rpc(mcp.url, mcp.token, 'tools/call', { name, arguments: input });
  const output = body.error ?? outputOf(body.result);
  if (output.status !== 'confirmation-required')
    return { status: output.error?.status ?? 200, body: output.error ?? output };
  const { confirmationId } = output;
  const preview = await user.tool('confirmation_inspect', { confirmationId });
  await user.tool('confirmation_decline', { confirmationId });
  return { status: 202, body: preview };
}

const found = (answer: unknown, texts: string[]) => texts.filter((text) => JSON.stringify(answer).includes(text));
const withoutLinks = (answer: unknown) =>
  JSON.stringify(answer).replace(/token=[\w.-]+|"\w*[eE]xpiresAt":"[^"]+"/g, '');

/** Every read, bare and with each value of each filter. */
function readEverything(person: Person, world: Furnished) {
  const reads = ordinary
    .filter(({ reads }) => reads)
    .flatMap((call) => [
      { call, input: inputFor(call, world) },
      ...fieldsOf(call, world).flatMap((field) =>
        (field.thing ? [naming(field, world.things)] : field.values).map((value) => ({
          call,
          input: inputFor(call, world, field, value),
        })),
      ),
    ]);
  return inParallel(reads, async ({ call, input }) => ({ call, input, answer: await overRest(person, call, input) }));
}

/** Reading changes the audit log, and a feed may be cut anywhere. */
const lasting = (reads: Awaited<ReturnType<typeof readEverything>>) =>
  reads
    .filter(
      ({ call, answer }) => call.group !== 'audit' && call.name !== 'provider_test' && typeof answer.body !== 'string',
    )
    .map(({ call, input, answer }) => `${call.name} ${JSON.stringify(input)} ${withoutLinks(answer)}`);

let first: Furnished, second: Furnished, operator: Person, stranger: Person;
let readAlone;
beforeAll(async () => {
  second = await furnish(bpms, await bpms.newTenant('second'), surroundings);
  stranger = await withTokens(second.owner);
  readAlone = await readEverything(stranger, second);
  // Numbers count per tenant, so the first tenant's must lie past any that the second has.
  const filler = await bpms.operator.tool('filing_bulk_create', { items: Array(300).fill({ subject: 'Filler' }) });
  await endOf(bpms.operator, filler.operationId);
  first = await furnish(bpms, bpms.operator, surroundings);
  operator = await withTokens(first.owner);
}, SLOW);

it('knows every open route, and what each field of every other call names', () => {
  expect(calls.flatMap(({ name, accepts }) => (accepts === 'anyone' ? name : [])).sort()).toEqual(OPEN_ROUTES);
  const unknown = ordinary.flatMap((call) =>
    fieldsOf(call, first)
      .filter(({ thing, values }) => (thing ? !first.things[thing] : values.length === 0))
      .map(({ path }) => `Say in test/support/inputs.ts what ${path.join('.')} of ${call.name} is.`),
  );
  expect(unknown).toEqual([]);
});

describe('every list and filter', () => {
  it(
    'answers the same once another tenant has the same kinds of things, also from its cursors',
    async () => {
      const reads = await readEverything(stranger, second);
      expect(lasting(reads)).toEqual(lasting(readAlone));

      const pages = (await readEverything(operator, first)).filter(({ answer }) => answer.body.nextCursor);
      const borrowed = await inParallel(pages, async ({ call, answer }) => ({
        call,
        answer: await overRest(stranger, call, { ...inputFor(call, second), cursor: answer.body.nextCursor }),
      }));
      expect(pages.length).toBeGreaterThan(5);

      const foreign = [...Object.values(first.marks), ...Object.values(first.things).filter((id) => id.length > 11)];
      const leaks = [...reads, ...borrowed].filter(({ answer }) => found(answer, foreign).length > 0);
      expect(leaks.map(({ call }) => call.name)).toEqual([]);
      const { secret: _, ...readable } = second.marks;
      expect(found(reads, Object.values(second.marks))).toEqual(Object.values(readable));
    },
    SLOW,
  );
});

describe('every route and tool', () => {
  const attempts = (person: Client, among: Declared[]) =>
    inParallel(among, async (call) => {
      const byName = call.tool && { ...call, method: 'post', path: `/api/v1/tools/${call.name}`, inQuery: () => false };
      const input = inputFor(call, first);
      const answers = await Promise.all([call, byName].flatMap((way) => (way ? send(person, way, input) : [])));
      return answers.map(({ status, body }) => `${call.name}: ${status} ${body.code}`);
    }).then((results) => results.flat());
  const otherThan = (refusal: string, results: string[]) => {
    expect(results.length).toBeGreaterThan(0);
    return results.filter((result) => !result.endsWith(`: ${refusal}`));
  };

  it(
    'refuses no token, an altered or ended one, and each kind that it does not take',
    async () => {
      const ended = await bpms.signIn(ADMIN_EMAIL);
      await ended.tool('session_end');
      const oidc = await idp.tokenFor({ sub: randomUUID(), email: 'ana@example.com', groups: ['admins'] });
      const tokens = {
        none: undefined,
        altered: operator.user.token!.replace(/.(?=.{9}$)/, (letter) => (letter === 'A' ? 'B' : 'A')),
        ended: ended.token,
        session: operator.user.token,
        'mcp-token': operator.mcp.token,
        'api-token': operator.api.token,
        oidc,
      };
      for (const [kind, token] of Object.entries(tokens)) {
        const closed = guarded.filter(({ accepts }) => !accepts.includes(kind));
        const results = await attempts(client(bpms.url, token), closed);
        const { status } = await rpc(operator.mcp.url, token, 'tools/list');
        expect([kind, otherThan('401 core.authentication-required', results), status]).toEqual([
          kind,
          [],
          kind === 'mcp-token' ? 200 : 401,
        ]);
      }

      const sessionOnly = guarded.filter(({ tool }) => tool?.sessionOnly);
      expect(otherThan('403 core.session-required', await attempts(client(bpms.url, oidc), sessionOnly))).toEqual([]);
      const overToken = await inParallel(sessionOnly, async (call) => {
        const { body } = await overMcp(operator, call, inputFor(call, first));
        return `${call.name}: ${body.code}`;
      });
      expect(otherThan('core.session-required', overToken)).toEqual([]);
    },
    SLOW,
  );

  it(
    'refuses a caller with no authority, or with a password to change, and keeps the operator’s from a tenant',
    async () => {
      const nobody = await withTokens(await bpms.newUser(operator.user, []));
      const restricted = guarded.filter(({ authorities }) => authorities.some((name) => name !== SIGNED_IN));
      expect(otherThan('403 core.authority-required', await attempts(nobody.user, restricted))).toEqual([]);
      const operators = guarded.filter(isOperators);
      expect(otherThan('403 core.authority-required', await attempts(stranger.user, operators))).toEqual([]);
      const reads = await readEverything(nobody, first);
      const leaks = reads.filter(({ answer }) => found(answer, Object.values(first.marks)).length > 0);
      expect(leaks.map(({ call }) => call.name)).toEqual([]);

      const { id, email } = await bpms.newUser(operator.user, operator.authorities);
      await operator.user.tool('user_reset_password', { userId: id, password: 'a one-time password' });
      const closed = guarded.filter((call) => call.accepts.includes('session') && !call.beforePasswordChange);
      const results = await attempts(await bpms.signIn(email, 'a one-time password'), closed);
      expect(otherThan('403 core.password-change-required', results)).toEqual([]);
    },
    SLOW,
  );
});

describe('an id of someone else', () => {
  /** Each field that names a thing, of each call. */
  const references = (among: Declared[], wanted: (thing: keyof Things) => boolean = () => true) =>
    among.flatMap((call) =>
      fieldsOf(call, first).flatMap((field) => (field.thing && wanted(field.thing) ? { call, field } : [])),
    );

  /** Things of the same shape that do not exist. */
  function madeUp(things: Things): Things {
    const other = (id: string) => (id.length === 36 ? randomUUID() : id.replace(/^\w/, 'y'));
    const others = Object.fromEntries(Object.entries(things).map(([kind, id]) => [kind, other(id)])) as Things;
    return { ...others, filingNumber: 'F888888', chat: things.chat.replace(/[0-9a-f]{16}$/, '0'.repeat(16)) };
  }

  let absent: Things;
  beforeAll(() => void (absent = madeUp(first.things)));

  /** What the caller learns, an operation's end included, apart from what differs between any two calls. */
  async function outcome({ user }: Person, { reads, group }: Declared, { status, body }: Answer, named: string) {
    const records = group === 'audit' && (body.items ?? body.acts);
    // The caller's own probes are on record, in an order that differs from run to run. Nobody else's may show.
    if (records) return JSON.stringify([status, records.filter(({ actor }) => actor !== user.id)]);
    const ended = !reads && body.pollInterval && (await endOf(user, body.operationId));
    const told = ended
      ? [ended.status, ended.result, ended.error]
      : reads || status === 202 || status >= 400
        ? body
        : '';
    return withoutLinks([status, told])
      .replaceAll(named, 'ID')
      .replace(/[0-9a-f]{8}-[0-9a-f-]{27}/g, 'ID')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z|\d{13}|"(\w*[sS]equence|nextCursor)":[^,}]+/g, '');
  }

  /** Gives each field the first tenant's thing and a made-up one, with the caller's own in the rest, and lists what differs. */
  async function tellsApart(person: Person, own: Furnished, hidden: string[], probes, call_ = overRest) {
    const faults = [];
    const probe = async ({ call, field }) => {
      const [real, unreal] = [[], []];
      for (const [things, seen] of [
        [first.things, real],
        [absent, unreal],
      ]) {
        const answer = await call_(person, call, inputFor(call, own, field, naming(field, things)));
        seen.push(await outcome(person, call, answer, things[field.thing]), answer);
      }
      if (real[0] !== unreal[0] || found(real, hidden).length > 0 || real[1].status >= 500)
        faults.push(`${call.name} ${field.path.join('.')}: ${real[0].slice(0, 300)} | ${unreal[0].slice(0, 300)}`);
    };
    await inParallel(
      probes.filter(({ call }) => call.reads && call.group !== 'audit'),
      probe,
    );
    await inParallel(
      probes.filter(({ call }) => !call.reads || call.group === 'audit'),
      probe,
      1,
    );
    return faults;
  }

  /** A turn in the first tenant's conversation whose model has begun to answer, and never ends. */
  async function openTurn() {
    surroundings.provider.script = ({ question, write, closed }) => {
      if (question !== 'Hold on.') return 'Hello.';
      write(first.marks.private);
      return closed.then(() => '');
    };
    const response = await operator.user.send('POST', messagesPath(first.things.conversation), { text: 'Hold on.' });
    first.things.turn = response.headers.get('bpms-turn-id')!;
    response.text().catch(() => 'The installation ends before the turn does.');
  }
  beforeEach(openTurn);

  it(
    'is, to another tenant, as one that does not exist, over REST and MCP, and changes nothing',
    async () => {
      const before = lasting(await readEverything(operator, first));
      const marks = Object.values(first.marks);
      const forClients = ordinary.filter(({ tool }) => tool && !tool.sessionOnly).filter(servedOn('mcp'));
      expect(await tellsApart(stranger, second, marks, references(forClients), overMcp)).toEqual([]);
      expect(await tellsApart(stranger, second, marks, references(ordinary))).toEqual([]);
      await expect(stranger.user.tool(`${first.things.mount}_book`)).rejects.toMatchObject({ code: 'tool.not-found' });
      expect(lasting(await readEverything(operator, first))).toEqual(before);
    },
    SLOW,
  );

  it(
    'is, to another user of the tenant, as one that does not exist, unless they oversee its kind',
    async () => {
      const { marks } = first;
      const admin = await withTokens(await bpms.newUser(operator.user, operator.authorities));
      const allButOverseeing = operator.authorities.filter((name) => !OVERSEEING.includes(name));
      const peer = await withTokens(await bpms.newUser(operator.user, allButOverseeing));
      const cases = [
        [admin, PRIVATE, [marks.private, marks.secret]],
        [peer, [...PRIVATE, ...OVERSEEN], [marks.private, marks.secret, marks.overseen]],
      ] as const;
      for (const [person, kinds, hidden] of cases) {
        const probes = references(ordinary, (thing) => kinds.includes(thing));
        expect(await tellsApart(person, first, hidden, probes)).toEqual([]);
        const leaks = (await readEverything(person, first)).filter(({ answer }) => found(answer, hidden).length > 0);
        expect(leaks.map(({ call }) => call.name)).toEqual([]);
      }
    },
    SLOW,
  );

  it(
    'is one that its owner can use in that very call',
    async () => {
      // Reads come first and removals last, a part before the whole that it lies in.
      const rank = ({ name, reads, tool, input }: Declared) => {
        if (/delete|remove|revoke|erase|disable/i.test(name)) return 100 - input.required.length;
        return reads ? 0 : tool?.behavior === 'destructive' ? 2 : 1;
      };
      const refused = [];
      for (const { call, field } of references(ordinary).sort((a, b) => rank(a.call) - rank(b.call))) {
        if (call.path.endsWith('{conversationId}/cancel')) await openTurn();
        const { status, body } = await overRest(
          operator,
          call,
          inputFor(call, first, field, naming(field, first.things)),
        );
        if (status >= 400 && status !== 409)
          refused.push(`${call.name} ${field.path.join('.')}: ${status} ${body.detail}`);
      }
      expect(refused).toEqual([]);
    },
    SLOW,
  );
});
