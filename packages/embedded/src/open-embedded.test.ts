import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { jest } from '@jest/globals';
import { ConfigurationError, envelop, LOG_START, systemOrigin } from '@bpms/kernel';
import { eventually } from '@bpms/kernel/testing';
import Database from 'better-sqlite3';
import { dataFiles, openEmbedded, openSqliteLog } from './index.ts';
import { silentLogger } from './testing/index.ts';

const table = { name: 'notes', fields: { text: 'string' }, indexes: [['text']], searchable: true };
const noted = (text = '') => envelop(systemOrigin('acme'), [{ type: 'Noted', text }]);
const change = (op, id, position, text = '') => ({
  op,
  table: 'notes',
  tenant: 'acme',
  id,
  position,
  fields: { text },
  words: [text],
});
const logProcess = ['--import', 'tsx', fileURLToPath(new URL('testing/log-process.ts', import.meta.url))];

let dataDir, files, ports;
beforeEach(() => {
  dataDir = join(tmpdir(), `bpms-data-${randomUUID()}`);
  files = dataFiles(dataDir);
});
afterEach(async () => {
  await ports?.close();
  fs.rmSync(dataDir, { recursive: true, force: true });
});

const open = async () => (ports = await openEmbedded({ dataDir, logger: silentLogger }));
const openView = (declared = table) => ports.readStore.open('notes', [declared]);
const storedFiles = () =>
  fs
    .readdirSync(dataDir, { recursive: true })
    .map((name) => join(dataDir, name))
    .filter((path) => fs.statSync(path).isFile());
const filesHolding = (text) => storedFiles().filter((path) => fs.readFileSync(path).includes(text));

async function expectRefusal(message) {
  const error = await openEmbedded({ dataDir, logger: silentLogger }).catch((caught) => caught);
  expect([error instanceof ConfigurationError, error.message]).toEqual([true, expect.stringMatching(message)]);
}

/** Leaves a closed folder with one event and its row. */
async function fill() {
  await open();
  await ports.log.append('note-acme', 'any', noted('kept'));
  const head = await ports.log.head();
  await (await openView()).write([change('set', 'a', head, 'kept')], head);
  await ports.close();
  return head;
}

describe('the data folder', () => {
  it('keeps events, rows and the secret over a restart', async () => {
    const head = await fill();
    const { rootSecret } = ports;
    await open();
    const view = await openView();
    expect([ports.rootSecret, await ports.log.head(['note']), await view.checkpoint()]).toEqual([
      rootSecret,
      head,
      head,
    ]);
    expect(await view.find(table, { tenant: 'acme', limit: 9 })).toEqual([{ id: 'a', text: 'kept' }]);
  });

  it('is private to its owner', async () => {
    await fill();
    const modes = [dataDir, files.readStore, files.blobs, files.log, files.rootSecret].map(
      (path) => fs.statSync(path).mode & 0o777,
    );
    expect(modes).toEqual([0o700, 0o700, 0o700, 0o600, 0o600]);
  });

  it('refuses a second server, and the first goes on until it closes', async () => {
    await open();
    await expectRefusal(/in use by another server/);
    await ports.check();
    expect(await ports.log.append('note-acme', 'any', noted())).toBe(0);
    await ports.close();
    await expect(ports.check()).rejects.toMatchObject({ code: 'core.unavailable' });
  });

  it.each([
    [/root\.secret is missing/, () => fs.rmSync(files.rootSecret)],
    [/root\.secret is damaged/, () => fs.truncateSync(files.rootSecret, 5)],
    [/events\.db is damaged/, () => fs.writeFileSync(files.log, 'not a database'.repeat(500))],
    [/storage format 2/, () => new Database(files.log).exec('PRAGMA user_version = 2').close()],
  ])('is refused with %s, every time', async (message, spoil) => {
    await fill();
    spoil();
    await expectRefusal(message);
    await expectRefusal(message);
  });

  it('names the setting when it is a file', async () => {
    fs.writeFileSync(dataDir, '');
    await expectRefusal(/BPMS_DATA_DIR/);
  });

  it.each(['../x', 'a/../../x', '/x', 'a//b', '.', '', 'a\\b', 'x'.repeat(300)])('refuses blob key %#', async (key) => {
    await open();
    await expect(ports.blobs.put(key, Buffer.from('x'))).rejects.toMatchObject({ code: 'core.validation-failed' });
  });

  it('loses the files and folders of expired blobs in a sweep', async () => {
    await open();
    await ports.blobs.put('a/b/c', Buffer.from('x'), { expiresAt: 1 });
    await ports.blobs.sweep();
    expect(fs.readdirSync(files.blobs, { recursive: true })).toEqual(['@incoming']);
  });
});

describe('a lost thread', () => {
  it('ends the process if it wrote', async () => {
    fs.mkdirSync(dataDir);
    await expect(
      promisify(execFile)(process.execPath, [...logProcess, files.log, 'thread-lost']),
    ).rejects.toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('log.worker.js ended'),
    });
  });

  it('is replaced if it answered queries', async () => {
    await fill();
    await open();
    const view = await openView();
    const posted = jest.spyOn(Worker.prototype, 'postMessage');
    await view.count(table, { tenant: 'acme' });
    await posted.mock.contexts[0].terminate();
    posted.mockRestore();
    expect(await view.count(table, { tenant: 'acme' })).toBe(1);
    await ports.check();
  });
});

describe('the event log', () => {
  it('keeps every acknowledged append whole, and leaves no lock, after kill -9', async () => {
    await open().then(() => ports.close());
    const child = spawn(process.execPath, [...logProcess, files.log, 'endless'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let acknowledged = 0;
    createInterface(child.stdout).on('line', (line) => (acknowledged = Number(line)));
    try {
      await eventually(() => expect(acknowledged).toBeGreaterThan(50));
      await expectRefusal(/in use by another server/);
    } finally {
      child.kill('SIGKILL');
      await once(child, 'close');
    }
    const { length } = await (await open()).log.read('note-acme');
    expect([length > acknowledged, length % 2]).toEqual([true, 0]);
  });

  it('refuses only the append that the disk has no room for, and goes on', async () => {
    fs.mkdirSync(dataDir);
    const limited = ['-c', 'ulimit -f 600 && exec "$@"', 'sh', process.execPath, ...logProcess, files.log];
    const { stdout } = await promisify(execFile)('sh', limited);
    expect(JSON.parse(stdout)).toEqual([1, 'core.unavailable', 3, 5]);
  });

  it('can be followed, but not written, beside a running server', async () => {
    await open();
    const beside = await openSqliteLog(files.log, { readOnly: true });
    expect(await beside.read('note-acme')).toEqual([]);
    const batches = beside.subscribe({ after: LOG_START, signal: new AbortController().signal });
    const next = batches[Symbol.asyncIterator]().next();
    await ports.log.append('note-acme', 'any', noted());
    const events = await ports.log.read('note-acme');
    expect([(await next).value.events, await beside.read('note-acme')]).toEqual([events, events]);
    await expect(beside.erase('note-acme')).rejects.toMatchObject({ code: 'core.unavailable' });
    await beside.close();
  });
});

describe('a stored view', () => {
  it.each([
    ['deleted', () => fs.rmSync(files.readStore, { recursive: true }), table],
    ['not a database', () => fs.writeFileSync(join(files.readStore, 'notes.db'), 'garbage'.repeat(999)), table],
    ['ahead of the log', () => fs.rmSync(files.log), table],
    ['laid out for other fields', () => undefined, { ...table, fields: { text: 'string', size: 'number' } }],
  ])('starts again from the log when it is %s', async (_, spoil, declared) => {
    await fill();
    spoil();
    await open();
    const view = await openView(declared);
    expect([await view.checkpoint(), await view.count(declared, { tenant: 'acme' })]).toEqual([LOG_START, 0]);
  });

  it('fails the health check when a query meets damage, and starts again with the server', async () => {
    await fill();
    const file = join(files.readStore, 'notes.db');
    const db = new Database(file);
    const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'rows:notes'").pluck().get();
    db.close();
    fs.writeFileSync(file, fs.readFileSync(file).fill(0xff, (page - 1) * 4096, page * 4096));
    const view = await open().then(() => openView());
    await expect(view.find(table, { tenant: 'acme', limit: 9 })).rejects.toMatchObject({ code: 'core.unavailable' });
    await expect(ports.check()).rejects.toMatchObject({ code: 'core.unavailable' });
    await ports.close();
    expect(await (await open().then(() => openView())).checkpoint()).toBe(LOG_START);
  });
});

it('leaves no byte of erased streams and deleted rows after a scavenge, round after round', async () => {
  const view = await open().then(() => openView());
  const markers = ['zqfirstqz', 'zqsecondqz', 'zqthirdqz', 'zqkeptqz'];
  const notes = Array.from({ length: 1200 }, (_, n) => {
    const marker = markers[(n * 7) % 4];
    return { id: randomUUID(), marker, text: `${n}${marker}`.repeat(n % 50 === 0 ? 900 : 1 + (n % 40)) };
  });
  await Promise.all(notes.map(({ id, text }) => ports.log.append(`note-acme:${id}`, 'any', noted(text))));
  await view.write(
    notes.map(({ id, text }) => change('set', id, '1', text)),
    '1',
  );

  for (const marker of markers.slice(0, 3)) {
    expect(filesHolding(marker)).not.toEqual([]);
    const ids = notes.filter((note) => note.marker === marker).map(({ id }) => id);
    await Promise.all(ids.map((id) => ports.log.erase(`note-acme:${id}`)));
    await view.write(
      ids.map((id) => change('delete', id, '2')),
      '2',
    );
    await Promise.all([ports.log.scavenge(), ports.readStore.scavenge()]);
    expect(filesHolding(marker)).toEqual([]);
  }
  expect(await view.count(table, { tenant: 'acme', words: [notes[1].text] })).toBe(1);
});
