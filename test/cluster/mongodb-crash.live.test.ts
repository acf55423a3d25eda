import { buffer } from 'node:stream/consumers';
import { openCluster } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { createSettings, type Ports } from '@bpms/kernel';
import { startOwnStores } from '../faults/stores.ts';
import { until } from '../support/wait.ts';
import { newInstallation } from './support/stores.ts';

let stores: Awaited<ReturnType<typeof startOwnStores>>;
let ports: Ports;
beforeAll(async () => {
  stores = await startOwnStores();
  const settings = createSettings(newInstallation(process.env.BPMS_TEST_EVENTSTORE_URL));
  ports = await openCluster({ settings, logger: silentLogger });
}, 300_000);
afterAll(() => ports?.close().finally(stores.stop));

it('keeps what a view has acknowledged when MongoDB is killed, so that it is not built again', async () => {
  const table = { name: 'notes', fields: {}, indexes: [] };
  const view = await ports.readStore.open('notes', [table]);
  for (const position of ['1', '2', '3'])
    await view.write([{ op: 'set', table: 'notes', tenant: 'acme', id: position, fields: {}, position }], position);
  await stores.mongodb.restart();
  expect([await until(() => view.checkpoint()), await view.count(table, { tenant: 'acme' })]).toEqual(['3', 3]);
}, 300_000);

it('keeps the last file that it has acknowledged when MongoDB is killed', async () => {
  await ports.blobs.put('upload', Buffer.from('one'));
  await stores.mongodb.restart();
  const [blob] = await until(() => Promise.all([ports.blobs.get('upload')]));
  expect(blob).toMatchObject({ key: 'upload', size: 3 });
}, 300_000);

it('reports an outage, which work outlasts, when MongoDB goes away while a file is read or files are listed', async () => {
  await ports.blobs.put('items', Buffer.from('one'));
  const { content } = await ports.blobs.get('items');
  stores.mongodb.relay.close();
  const failures = await Promise.allSettled([buffer(content), ports.blobs.list('')[Symbol.asyncIterator]().next()]);
  await stores.mongodb.relay.open();
  expect(failures).toMatchObject(Array(2).fill({ reason: { code: 'core.unavailable' } }));
}, 300_000);
