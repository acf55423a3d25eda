import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { client, readEvents, type Client } from '../support/client.ts';
import { MODE, useInstallation } from '../support/installation.ts';
import { endOf, upload } from '../support/operations.ts';
import { runBpms } from '../support/process.ts';
import { until } from '../support/wait.ts';

const UPLOAD_BYTES = 1_000_000;
const bpms = useInstallation({ config: { work: { lease: '3s' }, limits: { 'upload-bytes': UPLOAD_BYTES } } });

const people = (count: number, role = '') =>
  ['email,name,roles', ...Array.from({ length: count }, (_, n) => `p${n}@example.com,Person ${n},${role}`)].join('\n');
const startImport = async (user: Client, csv: string, more = {}) =>
  (await user.tool('user_import', { fileId: await upload(user, csv), ...more })).operationId;
const imported = async (user: Client, csv: string, more = {}) => endOf(user, await startImport(user, csv, more));
const underWay = (user: Client, operationId: string) =>
  until(async () => (await user.tool('operation_get', { operationId })).progress.done > 0);

async function emailsOf(admin: Client) {
  const emails = [];
  for (let cursor; cursor !== null;) {
    const page = await until(() => admin.tool('user_list', { limit: 500, cursor }));
    emails.push(...page.items.map(({ email }) => email).filter((email) => /^p\d/.test(email)));
    cursor = page.nextCursor;
  }
  return emails;
}

describe('a user import', () => {
  const mixed = [
    'Staff list',
    'Nome;E-mail;Roles',
    'Zoë;P1@example.com;CLERK',
    'Ben;not an address;',
    'Cy;p3@example.com;Auditor',
    'Zoë again;p1@example.com;',
    ';p5@example.com;',
    'Root;admin@example.com;',
  ].join('\r\n');
  const failures = [
    [4, 'core.validation-failed'],
    [5, 'identity.role-not-found'],
    [6, 'identity.email-taken'],
    [7, 'table.value-missing'],
    [8, 'identity.email-taken'],
  ];
  const causes = ({ result }) => result.failed.map(({ row, code }) => [row, code]);

  it('goes on past bad rows, lists them, and audits the batch and each item', async () => {
    const admin = await bpms.newTenant();
    const role = await admin.tool('role_create', { name: 'Clerk', authorities: [] });
    const operation = await imported(admin, mixed);

    expect([operation.status, operation.progress, operation.result.succeeded]).toEqual([
      'completed',
      { done: 6, total: 6 },
      1,
    ]);
    expect(causes(operation)).toEqual(failures);
    expect(operation.result.failed[1]).toEqual({
      item: 'p3@example.com',
      row: 5,
      code: 'identity.role-not-found',
      detail: 'No role is named Auditor.',
    });
    expect((await admin.tool('user_list', { query: 'zoe' })).items).toEqual([
      { id: expect.any(String), email: 'p1@example.com', name: 'Zoë', roleIds: [role.id], disabled: false },
    ]);
    const records = (await admin.audit('tool=user_create')).filter(({ surface }) => surface === 'operation');
    expect(records.map(({ outcome }) => outcome)).toEqual(['started', 'succeeded', 'refused', 'failed', 'failed']);
  });

  it('predicts the same failures in a dry run, and changes nothing', async () => {
    const admin = await bpms.newTenant();
    await admin.tool('role_create', { name: 'Clerk', authorities: [] });
    const operation = await imported(admin, mixed, { dryRun: true });
    expect([operation.dryRun, operation.result.succeeded, causes(operation)]).toEqual([true, 1, failures]);
    expect(await emailsOf(admin)).toEqual([]);
  });

  it('serves many failures as a file, and retries them without applying any twice', async () => {
    const admin = await bpms.newTenant();
    const { operationId, result } = await imported(admin, people(300, '=Clerk'));
    expect([result.succeeded, result.failedCount, result.failed.length]).toEqual([0, 300, 100]);
    const file = await fetch(result.url);
    expect(file.headers.get('content-disposition')).toBe('attachment; filename=failed-items.csv');
    const lines = (await file.text()).trim().split('\r\n');
    expect([lines.length, lines.at(-1)]).toEqual([
      301,
      '301,p299@example.com,identity.role-not-found,No role is named =Clerk.',
    ]);

    await admin.tool('role_create', { name: '=Clerk', authorities: [] });
    for (let time = 0; time < 2; time++) {
      const retry = await endOf(admin, (await admin.tool('operation_retry', { operationId })).operationId);
      expect(retry.result).toEqual({ succeeded: 300, failedCount: 0, failed: [] });
    }
    expect(await emailsOf(admin)).toHaveLength(300);
  });

  it('fails as a whole on a file without its columns', async () => {
    const admin = await bpms.newTenant();
    const { status, error, result } = await imported(admin, 'colour,size\nred,3\n');
    expect([status, error.detail, result]).toEqual(['failed', expect.stringContaining('email'), undefined]);
  });

  it('grants no role that holds more than the importer does', async () => {
    const importer = await bpms.newUser(await bpms.newTenant(), ['users.manage']);
    expect(causes(await imported(importer, people(1, 'Administrator')))).toEqual([[2, 'core.authority-required']]);
  });

  it('stops at a safe point when cancelled, and counts what it applied', async () => {
    const admin = await bpms.newTenant();
    const operationId = await startImport(admin, people(20_000));
    await underWay(admin, operationId);
    await admin.tool('operation_cancel', { operationId });
    const { status, progress, result } = await endOf(admin, operationId);
    expect([status, progress.done < 20_000, result.succeeded]).toEqual(['cancelled', true, progress.done]);
    expect(await emailsOf(admin)).toHaveLength(progress.done);
  });

  it('outlives a sign-out, refuses items once the authority is gone, and ends with a disabling', async () => {
    const admin = await bpms.newTenant();
    const importer = await bpms.newUser(admin, ['users.manage']);
    const operationId = await startImport(importer, people(20_000));
    const doneNow = async () => (await admin.tool('operation_get', { operationId })).progress.done;
    await importer.ok('DELETE', '/api/v1/auth/sessions/current');
    const atSignOut = await doneNow();
    await until(async () => (await doneNow()) > atSignOut + 250);
    await admin.tool('user_set_roles', { userId: importer.id, roleIds: [] });
    const atDemotion = await doneNow();
    await until(async () => (await doneNow()) > atDemotion + 250);
    await admin.tool('user_disable', { userId: importer.id });

    const { status, error, result } = await endOf(admin, operationId);
    expect([status, error.code, result.failed[0].code]).toEqual([
      'failed',
      'core.authentication-required',
      'core.authority-required',
    ]);
    expect(result.succeeded).toBeLessThanOrEqual(atDemotion + 250);
    expect(await emailsOf(admin)).toHaveLength(result.succeeded);
  });
});

describe('an operation', () => {
  it('is for its owner and the managers of its tenant, and its result for those who could have started it', async () => {
    const [admin, foreigner] = await Promise.all([bpms.newTenant(), bpms.newTenant()]);
    const [owner, colleague, manager] = await Promise.all(
      [['users.manage'], ['users.manage'], ['operations.manage']].map((authorities) =>
        bpms.newUser(admin, authorities),
      ),
    );
    const { operationId, result } = await imported(owner, people(101, 'Nobody'));
    const listed = async (user) => (await user.tool('operation_list')).items.map((item) => item.operationId);

    for (const stranger of [colleague, foreigner]) {
      for (const tool of ['operation_get', 'operation_cancel', 'operation_retry'])
        await expect(stranger.tool(tool, { operationId })).rejects.toMatchObject({
          status: 404,
          code: 'operation.not-found',
        });
    }
    expect(await Promise.all([owner, manager, colleague, foreigner].map(listed))).toEqual([
      [operationId],
      [operationId],
      [],
      [],
    ]);
    const seen = await manager.tool('operation_get', { operationId });
    expect([seen.status, seen.result, seen.resultNeeds]).toEqual(['completed', undefined, ['users.manage']]);

    expect(
      (await fetch(result.url.replace(/token=(.)/, (_, first) => `token=${first === 'A' ? 'B' : 'A'}`))).status,
    ).toBe(403);
    expect(Math.round((Date.parse(result.urlExpiresAt) - Date.now()) / 3_600_000)).toBe(24);
    await admin.tool('user_set_roles', { userId: owner.id, roleIds: [] });
    expect((await fetch(result.url)).status).toBe(403);
  });

  it('starts once for one Idempotency-Key', async () => {
    const admin = await bpms.newTenant();
    const fileId = await upload(admin, people(1));
    const init = { headers: { 'idempotency-key': randomUUID() } };
    const start = () => admin.ok('POST', '/api/v1/user-imports', { fileId }, init);
    const [first, second] = await Promise.all([start(), start()]);
    expect(second.operationId).toBe(first.operationId);
    expect((await endOf(admin, first.operationId)).result.succeeded).toBe(1);
  });
});

describe('uploads', () => {
  const post = (user: Client, body: BodyInit, init = {}) =>
    user.request('POST', '/api/v1/files?name=a.csv', undefined, { body, ...init });

  it('belong to their uploader', async () => {
    const admin = await bpms.newTenant();
    const fileId = await upload(await bpms.newUser(admin, []), people(1));
    await expect(admin.tool('user_import', { fileId })).rejects.toMatchObject({ status: 404, code: 'file.not-found' });
  });

  it('are sent by bpms call, which follows the import to its end', async () => {
    const { url, token } = await bpms.newTenant();
    const file = join(bpms.folder, 'people.csv');
    const call = async (content: string) => {
      await writeFile(file, content);
      return runBpms(['call', 'user_import', '--upload', file], { BPMS_URL: url, BPMS_TOKEN: token });
    };
    expect(JSON.parse((await call(people(3))).output)).toMatchObject({ status: 'completed', result: { succeeded: 3 } });
    expect(await call('a'.repeat(20 * UPLOAD_BYTES))).toEqual({ code: 1, output: expect.stringMatching(/too-large/) });
  });

  it('are refused when empty, too large, or sent with no sign-in', async () => {
    const large = Buffer.alloc(UPLOAD_BYTES + 1, 'a');
    const answers = [
      await post(bpms.operator, ''),
      await post(bpms.operator, large),
      await post(bpms.operator, new Blob([large]).stream(), { duplex: 'half' }),
      await post(client(bpms.url), 'a'),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual([
      'file.empty',
      'core.too-large',
      'core.too-large',
      'core.authentication-required',
    ]);
  });

  it('are stored once for one Idempotency-Key', async () => {
    const init = { headers: { 'idempotency-key': randomUUID() } };
    const first = await post(bpms.operator, 'one', init);
    expect(await post(bpms.operator, 'one', init)).toEqual(first);
    expect((await post(bpms.operator, 'two', init)).status).toBe(422);
  });

  it('can come through a link that takes one file and needs no sign-in', async () => {
    const admin = await bpms.newTenant();
    const { fileId, url } = await admin.tool('file_request_upload');
    await expect(admin.tool('user_import', { fileId })).rejects.toMatchObject({ code: 'file.not-found' });
    expect(await (await fetch(url)).text()).toContain('type="file"');

    const deliver = async (body: string) => (await fetch(`${url}&name=people.csv`, { method: 'POST', body })).status;
    const statuses = await Promise.all([deliver(people(2)), deliver(people(3))]);
    expect(statuses.toSorted()).toEqual([201, 409]);
    expect((await fetch(url)).status).toBe(409);
    const { result } = await endOf(admin, (await admin.tool('user_import', { fileId })).operationId);
    expect(result.succeeded).toBe(statuses[0] === 201 ? 2 : 3);
  });
});

describe('notifications', () => {
  async function feed(user: Client, headers = {}) {
    const controller = new AbortController();
    const events = readEvents(
      await user.send('GET', '/api/v1/notifications/stream', undefined, { headers, signal: controller.signal }),
    );
    const next = async () => (await events.next()).value;
    return { ready: await next(), next, close: () => controller.abort() };
  }

  it('reach 500 open feeds, stay in the inbox, and are marked as read', async () => {
    const admin = await bpms.newTenant();
    const colleague = await bpms.newUser(admin, []);
    const feeds = await Promise.all(Array.from({ length: 500 }, () => feed(admin)));
    const operationId = await startImport(admin, people(2, 'Nobody'));
    const notification = {
      id: expect.any(String),
      sequence: 0,
      type: 'operation.completed',
      text: 'The operation user_import has completed. 2 of its 2 items failed.',
      data: { operationId, kind: 'user_import' },
      createdAt: expect.any(String),
      read: false,
    };
    expect(await Promise.all(feeds.map(({ next }) => next()))).toEqual(
      feeds.map(() => ({ event: 'notification', id: '0', data: notification })),
    );
    feeds.forEach(({ close }) => close());

    expect(await admin.tool('notification_list')).toEqual({ items: [notification], nextCursor: null, unreadCount: 1 });
    expect((await colleague.tool('notification_list')).items).toEqual([]);
    expect(await admin.tool('notification_mark_read')).toEqual({ unreadCount: 0 });
    expect((await admin.tool('notification_list', { unread: true })).items).toEqual([]);
  });

  it('resume after Last-Event-ID, and stop with the session', async () => {
    const admin = await bpms.newTenant();
    const before = await feed(admin);
    before.close();
    const { operationId } = await imported(admin, people(1));
    const resumed = await feed(admin, { 'last-event-id': before.ready.id });
    expect((await resumed.next()).data.data.operationId).toBe(operationId);

    const again = await bpms.signIn(admin.email, undefined, admin.tenant);
    await admin.ok('DELETE', '/api/v1/auth/sessions/current');
    await imported(again, people(1));
    expect([(await resumed.next()).data.code, await resumed.next()]).toEqual([
      'core.authentication-required',
      undefined,
    ]);
  });
});

it.each(['SIGKILL', 'SIGTERM'] as const)(
  'applies each row of an import once although the worker gets %s',
  async (signal) => {
    const admin = await bpms.newTenant();
    const rows = MODE === 'cluster' ? 3000 : 12_000;
    const operationId = await startImport(admin, people(rows));
    await underWay(admin, operationId);
    await bpms.kill(signal, 'operations-worker');
    const killedAt = Date.now();
    await bpms.start();

    const { status, result, endedAt } = await endOf(admin, operationId);
    expect([status, result, Date.parse(endedAt) > killedAt]).toEqual([
      'completed',
      { succeeded: rows, failedCount: 0, failed: [] },
      true,
    ]);
    const emails = await emailsOf(admin);
    expect([emails.length, new Set(emails).size]).toEqual([rows, rows]);
    await until(async () => (await admin.tool('notification_list')).items.length === 1);
  },
  180_000,
);
