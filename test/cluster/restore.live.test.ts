import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startKafka, startMongodb } from '@bpms/infra';
import { SERVICES } from '@bpms/kernel';
import { startInstallation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { freePort, runBpms } from '../support/process.ts';
import { until } from '../support/wait.ts';
import { spawnDouble } from './deployment.ts';
import { wipeMongodb } from './support/stores.ts';

const cleanUps: (() => Promise<unknown>)[] = [];
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}, 120_000);

it('is restored as docs/backup.md says, with the double’s folder in place of EventStoreDB’s', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'bpms-restore-'));
  const [data, backup, port] = [await mkdtemp(join(folder, 'data-')), join(folder, 'backup'), await freePort()];
  const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
  let double = await spawnDouble(data, port);
  cleanUps.push(
    () => rm(folder, { recursive: true }),
    kafka.stop,
    mongodb.stop,
    () => double.stop(),
  );
  Object.assign(process.env, {
    BPMS_TEST_EVENTSTORE_URL: double.url,
    BPMS_TEST_KAFKA_BROKERS: kafka.address,
    BPMS_TEST_MONGODB_URL: mongodb.address,
  });
  const bpms = await startInstallation({ mode: 'cluster', replicas: [...SERVICES] });
  cleanUps.push(bpms.close);
  const { operator, env } = bpms;
  const subjects = async () => (await operator.tool('filing_search')).items.map(({ subject }) => subject).sort();

  const { conversationId } = await operator.chat('Remember this');
  const history = await operator.history(conversationId);
  await operator.tool('filing_create', { subject: 'Before' });
  await bpms.kill('SIGTERM', 'operations-worker');
  const { operationId } = await operator.tool('filing_bulk_create', { items: [{ subject: 'Open' }] });
  // As a snapshot of its disk is, the copy is of one moment.
  process.kill(double.pid, 'SIGSTOP');
  await cp(data, backup, { recursive: true }).finally(() => process.kill(double.pid, 'SIGCONT'));

  await bpms.start();
  await endOf(operator, operationId);
  await operator.tool('filing_create', { subject: 'Lost' });
  expect(await until(subjects)).toEqual(['Before', 'Lost', 'Open']);

  await bpms.kill('SIGTERM');
  await double.stop();
  double = await spawnDouble(backup, port);
  expect(await runBpms(['start', 'gateway'], env)).toEqual({
    code: 1,
    output: expect.stringContaining('drop that database'),
  });
  await wipeMongodb(env.BPMS_CLUSTER_PREFIX);
  await bpms.start();

  expect(await endOf(operator, operationId)).toMatchObject({ status: 'completed', result: { succeeded: 1 } });
  await operator.tool('filing_create', { subject: 'After' });
  expect([await until(subjects), await operator.history(conversationId)]).toEqual([
    ['After', 'Before', 'Open'],
    history,
  ]);

  await bpms.kill('SIGTERM');
  const away = `127.0.0.1:${await freePort()}`;
  const logAlone = { ...env, BPMS_KAFKA_BROKERS: away, BPMS_MONGODB_URL: `mongodb://${away}` };
  const [key, file] = [join(folder, 'key.pem'), join(folder, 'audit.ndjson')];
  await writeFile(key, (await runBpms(['audit', 'key', '--direct'], logAlone)).output);
  expect(await runBpms(['audit', 'export', file, '--direct'], logAlone)).toMatchObject({ code: 0 });
  expect(await runBpms(['audit', 'verify', file, '--key', key])).toMatchObject({ code: 0 });
  expect(await runBpms(['audit', 'key', '--direct'], { ...logAlone, BPMS_CLUSTER_PREFIX: 'mistyped' })).toEqual({
    code: 1,
    output: expect.stringContaining('holds no installation with the prefix mistyped'),
  });
}, 600_000);
