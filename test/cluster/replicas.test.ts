import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LOG_START, type AnyTable, type Ports } from '@bpms/kernel';
import { jest } from '@jest/globals';
import kafkajs from 'kafkajs';
import Broker from 'kafkajs/src/broker/index.js';
import { gate, until } from '../support/wait.ts';
import { emptyCluster, temporaryDouble } from './support/ports.ts';
import { kafka, wipeKafka, wipeMongodb } from './support/stores.ts';

let cluster: Awaited<ReturnType<typeof emptyCluster>>;
let one: Ports, two: Ports, three: Ports;
beforeAll(async () => {
  cluster = await emptyCluster();
  [one, two, three] = await Promise.all([cluster.open(), cluster.open(), cluster.open()]);
});
afterAll(() => cluster.close());

const options = { concurrency: 4 };

it('agrees on one secret when replicas start at once, and keeps it sealed', async () => {
  expect([one.rootSecret.length, two.rootSecret, three.rootSecret]).toEqual([32, one.rootSecret, one.rootSecret]);
  const stored = await one.log.read('cluster-_installation');
  expect(stored.map(({ event }) => event.type)).toEqual(['RootSecretSealed']);
  expect(JSON.stringify(stored)).not.toContain(one.rootSecret.toString('base64'));
});

it.each([
  [{ BPMS_AGENT_ENCRYPTION_KEY: '' }, 'A cluster needs BPMS_AGENT_ENCRYPTION_KEY'],
  [
    { BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64') },
    'is not the key that this cluster was set up with',
  ],
  [{ BPMS_EVENTSTORE_URL: 'kurrentdb://127.0.0.1:1' }, 'BPMS_EVENTSTORE_URL is not valid'],
  [{ BPMS_KAFKA_BROKERS: 'kafka' }, 'Expected host:port'],
  [{ BPMS_KAFKA_USERNAME: 'bpms' }, 'Set both BPMS_KAFKA_USERNAME and BPMS_KAFKA_PASSWORD'],
  [{ BPMS_KAFKA_CA_FILE: '/missing.pem' }, 'Expected the path of a readable file'],
])('refuses to start with a bad setting (%#)', async (settings, message) => {
  await expect(cluster.open(settings)).rejects.toThrow(message);
  expect(await one.log.read('masterkeys-_installation:cluster')).toHaveLength(1);
});

it('refuses to start on a log that lacks events which the read models hold', async () => {
  const [{ position }] = await one.log.read('cluster-_installation');
  const view = await one.readStore.open('ahead', [{ name: 'notes', fields: {}, indexes: [] }]);
  await view.write([{ op: 'set', table: 'notes', tenant: 'acme', id: 'a', position, fields: {} }], position);
  await (await cluster.open()).close();
  const earlier = await temporaryDouble();
  const opening = cluster.open({ BPMS_EVENTSTORE_URL: earlier.url }).finally(earlier.stop);
  await expect(opening).rejects.toThrow('knows events that EventStoreDB lacks');
});

it('gives each message to one of the replicas, while they join and leave', async () => {
  const handled: [string, number][] = [];
  const join = (name: string, { bus }: Ports) =>
    bus.consume<{ n: number }>('shared', options, async ({ n }) => void handled.push([name, n]));
  let sent = 0;
  let sending = true;
  const stopOne = await join('one', one);
  const traffic = (async () => {
    for (; sending; await sleep(10)) await three.bus.send('shared', { n: sent++ });
  })();
  const stopTwo = await join('two', two);
  await until(() => handled.some(([name]) => name === 'two'));
  await stopOne();
  sending = false;
  await traffic;
  await until(() => handled.length >= sent);
  await stopTwo();
  expect(handled.map(([, n]) => n).sort((a, b) => a - b)).toEqual(Array.from({ length: sent }, (_, n) => n));
});

it('runs a message once whose handler outlasts the group’s timeout while a member joins and its own leaves', async () => {
  const { open, opened } = gate();
  const starts: string[] = [];
  const join = (name: string, { bus }: Ports) =>
    bus.consume('slow', { concurrency: 1 }, async () => {
      starts.push(name);
      await opened;
    });
  const stopOne = await join('one', one);
  await one.bus.send('slow', {});
  await until(() => starts.length === 1);
  const stopTwo = await join('two', two);
  // A member that sends no heartbeat for 6 s is evicted, and its partitions are read again.
  await sleep(7000);
  expect(starts).toEqual(['one']);
  const stopped = stopOne();
  await one.bus.send('slow', {});
  await until(() => starts.length === 2);
  open();
  await Promise.all([stopped, stopTwo()]);
  expect([starts, await one.bus.depth('slow')]).toEqual([['one', 'two'], 0]);
});

it('runs a message whose commit was stored but not answered, though a member joins meanwhile', async () => {
  const handled = [];
  const join = ({ bus }: Ports) => bus.consume('unanswered', options, async (message) => void handled.push(message));
  const stopOne = await join(one);
  const { offsetCommit } = Broker.prototype;
  const commits = jest.spyOn(Broker.prototype, 'offsetCommit').mockImplementation(async function (request) {
    await offsetCommit.call(this, request);
    throw new kafkajs.KafkaJSRequestTimeoutError('The answer is lost.', {});
  });
  try {
    await three.bus.send('unanswered', { n: 1 });
    await until(async () => (await three.bus.depth('unanswered')) === 0);
    const joining = join(two);
    // Long enough for a heartbeat to learn of the rebalance.
    await Promise.race([joining, sleep(2000)]);
    commits.mockRestore();
    await until(() => handled.length > 0, 10_000);
    await Promise.all([stopOne(), (await joining)()]);
    expect(handled).toEqual([{ n: 1 }]);
  } finally {
    commits.mockRestore();
  }
});

it('lets heartbeats to other inboxes pass a large message that waits for MongoDB', async () => {
  const received = [];
  const inboxOf = ({ bus }: Ports) => bus.openInbox<{ n: number }>(({ n }) => received.push(n));
  const [first, second] = await Promise.all([inboxOf(two), inboxOf(three)]);
  const { open, opened } = gate();
  const { put } = one.blobs;
  const storing = jest.spyOn(one.blobs, 'put').mockImplementationOnce((...args) => opened.then(() => put(...args)));
  const large = one.bus.post(first.address, { n: 1, text: 'x'.repeat(300_000) });
  await until(() => storing.mock.calls.length > 0);
  const later = [one.bus.post(first.address, { n: 2 }), one.bus.post(second.address, { n: 0 })];
  await until(() => received.length > 0, 10_000).finally(open);
  await Promise.all([large, ...later]);
  await until(() => received.length === 3);
  expect(received).toEqual([0, 1, 2]);
});

it('gives the inbox of each process a partition of its own', async () => {
  const inboxes = await Promise.all([one, two, three].map(({ bus }) => bus.openInbox(() => undefined)));
  expect(new Set(inboxes.map(({ address }) => parseInt(address))).size).toBe(3);
});

it('parks a message that is not JSON, and goes on with the next', async () => {
  const handled = [];
  const stop = await one.bus.consume('poison', options, async (message) => void handled.push(message));
  const producer = kafka().producer();
  await producer.connect();
  const messages = ['{"cut', '{"fine":true}'].map((value) => ({ value, partition: 0 }));
  await producer.send({ topic: `${cluster.prefix}.queue.poison`, messages }).finally(() => producer.disconnect());
  await until(() => handled.length > 0);
  await stop();
  expect(handled).toEqual([{ fine: true }]);
  expect(await two.bus.parked()).toEqual([
    { id: expect.any(String), queue: 'poison', parkedAt: expect.any(Number), reason: 'core.internal' },
  ]);
});

it('keeps topics that carry text for minutes', async () => {
  await one.bus.send('texts', {});
  const admin = kafka().admin();
  await admin.connect();
  const { resources } = await admin
    .describeConfigs({
      includeSynonyms: false,
      resources: ['inbox', 'queue.texts'].map((name) => ({
        type: 2,
        name: `${cluster.prefix}.${name}`,
        configNames: ['retention.ms'],
      })),
    })
    .finally(() => admin.disconnect());
  expect(resources.map(({ configEntries }) => configEntries[0].configValue)).toEqual(['600000', '600000']);
});

it('carries on when the topics are deleted under it', async () => {
  const received = [];
  const stop = await one.bus.consume('lost', options, async () => void received.push('queue'));
  const inbox = await one.bus.openInbox(() => received.push('inbox'));
  const arrives = (kind: string, send: () => Promise<void>) => until(() => send().then(() => received.includes(kind)));
  const bothArrive = () =>
    Promise.all([
      arrives('queue', () => two.bus.send('lost', {})),
      arrives('inbox', () => two.bus.post(inbox.address, {})),
    ]);
  await bothArrive();
  await wipeKafka(cluster.prefix);
  await sleep(1000);
  received.length = 0;
  expect(await bothArrive()).toEqual([true, true]);
  await stop();
});

it('starts a view again from nothing when MongoDB is wiped under its projector', async () => {
  const table: AnyTable = { name: 'notes', fields: {}, indexes: [] };
  const set = (position: string, fields) => [
    { op: 'set', table: 'notes', tenant: 'acme', id: 'a', position, fields } as const,
  ];
  const view = await one.readStore.open('wiped', [table]);
  await view.write(set('1', { subject: 'Rent' }), '1');
  await wipeMongodb(cluster.prefix);
  expect(await (await two.readStore.open('wiped', [table])).reach('1', 50)).toBe(false);
  // As the metric of its lag does.
  expect(await view.checkpoint()).toBe(LOG_START);
  await expect(view.write(set('2', { closed: true }), '2')).rejects.toThrow('must be built again');

  expect(await view.checkpoint()).toBe(LOG_START);
  await view.write([...set('1', { subject: 'Rent' }), ...set('2', { closed: true })], '2');
  expect(await view.find(table, { tenant: 'acme', limit: 5 })).toEqual([{ id: 'a', subject: 'Rent', closed: true }]);
});
