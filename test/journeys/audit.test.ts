import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { Kafka, logLevel } from 'kafkajs';
import { readEvents, type Client } from '../support/client.ts';
import { MODE, useInstallation, type User } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { firstBadSequence } from '../support/outside-verifier.ts';
import { runBpms, spawnBpms } from '../support/process.ts';
import { callsTool } from '../support/scripted-model.ts';
import { until } from '../support/wait.ts';

const folder = mkdtempSync(join(tmpdir(), 'bpms-audit-'));
let delivered = '';
let deliveries = 0;
/** Stands for the operator's own store of checkpoints. It fails its first call. */
const webhook = createServer(async (req, res) => {
  const body = await text(req);
  if (deliveries++ > 0) delivered += body;
  res.writeHead(deliveries > 1 ? 204 : 503).end();
});

const bpms = useInstallation(async () => {
  await once(webhook.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/`;
  return { config: { audit: { checkpoints: { interval: '200ms', folder, webhook: url, 'allow-private': true } } } };
});
afterAll(async () => {
  webhook.close().closeAllConnections();
  await rm(folder, { recursive: true, force: true });
});

const get = async (user: Client, path: string) => (await user.send('GET', `/api/v1/audit/${path}`)).text();
const linesOf = (content: string) => content.split('\n').filter(Boolean);
const sequencesOf = (content: string) => linesOf(content).map((line) => JSON.parse(line).sequence);
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const busy = (user: Client, calls: number) => Promise.all(range(1, calls).map(() => user.tool('role_list')));
const cli = (user: User, ...args: string[]) =>
  runBpms(['audit', ...args], { BPMS_URL: bpms.url, BPMS_TOKEN: user.token });

describe('searching', () => {
  it('filters by actor, tool, outcome, surface, target and time, page by page', async () => {
    const admin = await bpms.newTenant();
    const user = await bpms.newUser(admin, []);
    await user.request('POST', '/api/v1/tools/role_list', {});
    await busy(admin, 3);
    const found = async (query: string) => (await admin.audit(query)).map(({ tool, outcome }) => `${tool} ${outcome}`);

    expect(await found(`actor=${user.id}&outcome=refused`)).toEqual(['role_list refused']);
    expect(await found(`target=${user.id.toUpperCase()}&tool=user_create`)).toEqual(['user_create succeeded']);
    expect(await found(`tool=&outcome=refused&cursor=&actor=${user.id}`)).toEqual(['role_list refused']);
    expect(await found('surface=mcp')).toEqual([]);
    const [{ time }] = await admin.audit('tool=role_list&outcome=refused');
    expect(await found(`tool=role_list&until=${time}`)).toEqual([]);
    expect(await found(`tool=role_list&since=${time}`)).toHaveLength(4);

    const first = await admin.tool('audit_search', { tool: 'role_list', limit: 3 });
    const rest = await admin.tool('audit_search', { tool: 'role_list', limit: 3, cursor: first.nextCursor });
    expect([...first.items, ...rest.items].reverse()).toEqual(await admin.audit('tool=role_list'));
    expect(await admin.tool('audit_address', { sequence: first.items[0].sequence })).toEqual({ address: '127.0.0.1' });
  });

  it("keeps other tenants' records from the operator's model", async () => {
    const { tenant } = await bpms.newTenant();
    const calls = [
      ['audit_search', { allTenants: true }],
      ['audit_search', { tenant }],
      ['audit_timeline', { tenant }],
      ['audit_search', { limit: 1 }],
    ];
    bpms.model.script = ({ results }) =>
      results.length > 0 ? results.map(({ error }) => error?.code ?? 'read').join() : { calls };
    expect((await bpms.operator.chat('Look.')).answer).toBe(`${'core.session-required,'.repeat(3)}read`);
  });

  it('searches, follows and rebuilds from the command line', async () => {
    const admin = await bpms.newTenant();
    const tail = spawnBpms(['audit', 'tail', '--from', '0'], { BPMS_URL: bpms.url, BPMS_TOKEN: admin.token });
    const { id } = await admin.tool('role_create', { name: 'Clerk', authorities: [] });
    const json = async (user: User, ...args: string[]) => JSON.parse((await cli(user, ...args)).output);
    try {
      expect(
        await Promise.all([
          json(admin, 'search', '--tool', 'role_create', '--limit', '1'),
          json(admin, 'timeline', '--targets', id),
          json(admin, 'authorities', '--user-id', admin.id, '--at', '2000-01-01'),
          json(bpms.operator, 'rebuild', '--name', 'erasures', '--compare-only'),
        ]),
      ).toMatchObject([
        { items: [{ outcome: 'succeeded', targets: [id] }] },
        { acts: [{ tool: 'role_create', actorEmail: admin.email }] },
        { account: 'absent' },
        { status: 'completed', result: { details: { differences: 0, swapped: false } } },
      ]);
      await until(() => tail.output().includes(id) && tail.output().endsWith('\n'));
      const sequences = sequencesOf(tail.output());
      expect(sequences).toEqual(range(0, sequences.length - 1));

      // As with `bpms audit tail | head`.
      tail.child.stdout.destroy();
      await until(() => admin.tool('role_list').then(() => !tail.isRunning()));
      expect([await tail.exited, tail.output().includes('EPIPE')]).toEqual([141, false]);
    } finally {
      await tail.stop();
    }
  });

  it('shows other tenants to the operator alone, and records each read of the log and each refusal', async () => {
    const [admin, other] = await Promise.all([bpms.newTenant(), bpms.newTenant()]);
    for (const path of [
      'events?allTenants=true',
      ...['events', 'export', 'replay', 'tail'].map((name) => `${name}?tenant=${other.tenant}`),
    ])
      expect((await admin.request('GET', `/api/v1/audit/${path}`)).status).toBe(403);
    await get(admin, 'export');

    expect((await admin.audit('tool=audit_export')).map(({ outcome }) => outcome)).toEqual(['refused', 'succeeded']);
    const everywhere = await bpms.operator.audit('allTenants=true&tool=session_create');
    expect(everywhere.map(({ tenant }) => tenant)).toEqual(
      expect.arrayContaining(['default', admin.tenant, other.tenant]),
    );
    expect(await bpms.operator.audit(`tenant=${other.tenant}&tool=session_create`)).toMatchObject([
      { actor: other.id },
    ]);
  });

  it('tells in one call who closed some filings, through which session, model and approval', async () => {
    const admin = await bpms.newTenant();
    const created = await Promise.all(
      range(1, 12).map((index) => admin.tool('filing_create', { subject: `Claim ${index}` })),
    );
    const targets = created.map(({ id }) => id);
    bpms.model.script = callsTool('filing_bulk_close', { filingIds: targets });
    const [, confirmationId] = (await admin.chat('Close them.')).answer.match(/\/confirmations\/([\w-]+)$/)!;
    const { operationId } = await admin.ok('POST', `/api/v1/confirmations/${confirmationId}/approval`);
    await endOf(admin, operationId);

    const { acts } = await admin.tool('audit_timeline', { targets, tool: 'filing_close' });
    expect(acts).toMatchObject([
      {
        outcome: 'succeeded',
        records: 12,
        actorEmail: admin.email,
        credential: { kind: 'session' },
        surface: 'agent',
        startedBy: { tool: 'filing_bulk_close' },
        model: expect.stringContaining('scripted'),
        operationId,
        confirmationId,
        approvedVia: 'rest',
      },
    ]);
    expect(await admin.audit(`cause=${operationId}&outcome=succeeded&tool=filing_close`)).toHaveLength(12);
  });

  it('gives the authorities that a user held at a moment', async () => {
    const admin = await bpms.newTenant();
    const user = await bpms.newUser(admin, ['roles.read']);
    const [{ time: then }] = await admin.audit(`actor=${user.id}`);
    await admin.tool('user_set_roles', { userId: user.id, roleIds: [] });
    const heldAt = async (at: string) => (await admin.tool('audit_authorities', { userId: user.id, at })).authorities;

    expect(await heldAt('2001-01-01')).toEqual([]);
    expect(await heldAt(then)).toEqual(['core.signed-in', 'roles.read']);
    expect(await heldAt(new Date().toISOString())).toEqual(['core.signed-in']);
  });
});

describe('following and replaying', () => {
  it('resumes a tail with no gap or repeat while others write, and ends it with the right to read', async () => {
    const admin = await bpms.newTenant();
    const reader = await bpms.newUser(admin, ['audit.read']);
    const writing = busy(admin, 40);
    const seen: number[] = [];
    for (const count of [10, 25, 40]) {
      const headers = seen.length > 0 ? { 'last-event-id': String(seen.at(-1)) } : undefined;
      for await (const { event, data } of readEvents(
        await reader.send('GET', '/api/v1/audit/tail?from=2', undefined, { headers }),
      ))
        if (event === 'record' && seen.push(data.sequence) === count) break;
    }
    await writing;
    expect(seen).toEqual(range(2, 41));

    const events = readEvents(await reader.send('GET', '/api/v1/audit/tail'));
    await events.next();
    await admin.tool('user_set_roles', { userId: reader.id, roleIds: [] });
    await admin.tool('user_list');
    const rest = [];
    for await (const event of events) rest.push(event);
    expect(rest.at(-1)).toMatchObject({ event: 'error', data: { code: 'core.authority-required' } });
    expect(rest.filter(({ data }) => data.tool === 'user_list')).toEqual([]);
  });

  it('replays a range, marked, and resumes a file that was cut in the middle of a line', async () => {
    const admin = await bpms.newTenant();
    await busy(admin, 10);
    const file = join(folder, 'replay');
    const whole = await get(admin, 'replay?from=2&to=9');
    const exported = linesOf(await get(admin, 'export')).slice(2, 10);
    expect(linesOf(whole).map((line) => JSON.parse(line))).toEqual(
      exported.map((line) => ({ replay: true, ...JSON.parse(line) })),
    );

    await writeFile(file, whole.slice(0, whole.indexOf('\n') + 30));
    expect(await cli(admin, 'replay', file, '--from', '2', '--to', '9')).toEqual({ code: 0, output: '' });
    expect(await readFile(file, 'utf8')).toBe(whole);
    const csv = linesOf(await get(admin, 'export?format=csv&from=2&to=9'));
    expect(csv.map((line) => line.split(',')[0])).toEqual(['sequence', ...sequencesOf(whole).map(String)]);
  });

  it('feeds a Kafka topic and replays to another, where there is Kafka', async () => {
    await busy(bpms.operator, 3);
    const { body } = await bpms.operator.request('POST', '/api/v1/audit/replays', { topic: 'again', from: 1, to: 3 });
    if (MODE === 'embedded') return expect(body.code).toBe('audit.no-kafka');
    expect(await endOf(bpms.operator, body.operationId)).toMatchObject({ result: { succeeded: 3 } });

    const [live, again] = ['audit', 'replay.again'].map((name) => `${bpms.env.BPMS_CLUSTER_PREFIX}.${name}`);
    const seen = { [live]: new Set<string>(), [again]: new Set<string>() };
    const kafka = new Kafka({ brokers: bpms.env.BPMS_KAFKA_BROKERS!.split(','), logLevel: logLevel.NOTHING });
    const consumer = kafka.consumer({ groupId: again, maxWaitTimeInMs: 200 });
    try {
      await consumer.connect();
      await until(() => consumer.subscribe({ topics: [live, again], fromBeginning: true }).then(() => true));
      await consumer.run({
        async eachMessage({ topic, message }) {
          if (String(message.key) === 'default') seen[topic].add(String(message.value));
        },
      });
      await until(() => seen[live].size >= 4 && seen[again].size >= 3);
    } finally {
      await consumer.disconnect();
    }
    expect([...seen[live]].slice(0, 4)).toEqual(linesOf(await get(bpms.operator, 'export')).slice(0, 4));
    expect([...seen[again]]).toEqual(linesOf(await get(bpms.operator, 'replay?from=1&to=3')));
  });
});

describe('verifying', () => {
  let admin: User, lines: string[], key: string, outside: string;
  const verify = async (content: string[], ...options: string[]) => {
    await writeFile(join(folder, 'export'), content.join('\n'));
    return runBpms(['audit', 'verify', join(folder, 'export'), '--key', join(folder, 'key.pem'), ...options]);
  };

  beforeAll(async () => {
    admin = await bpms.newTenant();
    await busy(admin, 50);
    outside = join(folder, `${admin.tenant}.ndjson`);
    await until(async () => JSON.parse(linesOf(await readFile(outside, 'utf8')).at(-1)!).records > 50);
    lines = linesOf(await get(admin, 'export'));
    key = await get(admin, 'public-key');
    await writeFile(join(folder, 'key.pem'), key);
  });

  it('passes a log of concurrent writers, online and offline, against the folder and the webhook', async () => {
    const kept = await readFile(outside, 'utf8');
    expect(firstBadSequence(lines.join('\n'), key, kept)).toBeUndefined();
    expect(await verify(lines, '--checkpoints', outside)).toMatchObject({
      code: 0,
      output: expect.stringMatching(/^Valid/),
    });
    expect(await cli(admin, 'verify')).toMatchObject({ code: 0 });
    expect(await admin.tool('audit_verify')).toMatchObject({ valid: true, tenant: admin.tenant });
    await until(() => linesOf(kept).every((line) => delivered.includes(line)));
  });

  it.each([
    ['edited', (all: string[]) => all.with(20, all[20].replace('succeeded', 'refused')), 20],
    ['dropped', (all: string[]) => all.toSpliced(21, 1), 21],
    ['reordered', (all: string[]) => all.with(22, all[23]).with(23, all[22]), 22],
    ['inserted', (all: string[]) => all.toSpliced(24, 0, all[24].replace('role_list', 'user_list')), 24],
    ['cut off', (all: string[]) => all.filter((line) => !(JSON.parse(line).sequence >= 30)), 30],
  ])('names a record that was %s, as an outsider does', async (_, change, sequence) => {
    expect(firstBadSequence(change(lines).join('\n'), key)).toBe(sequence);
    expect(await verify(change(lines))).toMatchObject({
      code: 1,
      output: expect.stringContaining(`number: ${sequence}.`),
    });
  });
});

describe('rebuilding', () => {
  const rebuild = async (name: string) =>
    endOf(bpms.operator, (await bpms.operator.tool('projection_rebuild', { name })).operationId);

  it('gives the same rows as the live view, and calls no model', async () => {
    const before = await bpms.operator.audit('allTenants=true&tool=session_create');
    const calls = bpms.model.calls.length;
    expect(await rebuild('audit')).toMatchObject({
      status: 'completed',
      result: { details: { differences: 0, swapped: true } },
    });
    expect(await bpms.operator.audit('allTenants=true&tool=session_create')).toEqual(before);
    expect(bpms.model.calls).toHaveLength(calls);
    expect((await bpms.operator.tool('projection_list')).items).toContainEqual({ name: 'users', version: 1, lagMs: 0 });
  });

  if (MODE === 'embedded') {
    it('restores a backup of a running server, exports with it down, and stops at a record edited in the store', async () => {
      const [backup, restored] = [join(folder, 'backup'), { BPMS_DATA_DIR: join(folder, 'restored') }];
      const [admin, key] = [await bpms.newTenant(), await get(bpms.operator, 'public-key')];
      await busy(admin, 30);
      await until(
        async () =>
          JSON.parse(linesOf(await readFile(join(folder, `${admin.tenant}.ndjson`), 'utf8')).at(-1)!).records > 30,
      );
      const before = await bpms.operator.audit('tool=session_create');
      const [saved] = await Promise.all([runBpms(['backup', backup], bpms.env), busy(bpms.operator, 20)]);
      expect(saved.code).toBe(0);
      expect(await runBpms(['restore', backup], bpms.env)).toMatchObject({
        code: 1,
        output: expect.stringContaining('not an empty folder'),
      });
      await bpms.kill('SIGKILL');
      expect(await runBpms(['restore', backup], restored)).toMatchObject({ code: 0 });
      const exported = await runBpms(['audit', 'export', '--direct'], restored);
      expect(firstBadSequence(exported.output, key)).toBeUndefined();

      const store = new Database(join(restored.BPMS_DATA_DIR, 'events.db'));
      store.exec(
        `UPDATE events SET envelope = replace(envelope, 'role_list', 'user_list') WHERE stream = 'audit-${admin.tenant}' AND revision = 20`,
      );
      store.close();
      await bpms.start(restored);
      expect(await until(() => bpms.operator.audit('tool=session_create'))).toEqual(before);
      expect(await admin.tool('audit_verify')).toMatchObject({ valid: false, firstBadSequence: 20 });
      expect(await rebuild('audit')).toMatchObject({
        status: 'failed',
        error: { code: 'audit.tampered', detail: expect.stringContaining('at 20.') },
      });
    });
  }
});
