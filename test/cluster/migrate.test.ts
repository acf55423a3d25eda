import { join } from 'node:path';
import { migrateToCluster } from '@bpms/cluster';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { createSettings, envelop, systemOrigin } from '@bpms/kernel';
import { client } from '../support/client.ts';
import { ADMIN_EMAIL, PASSWORD, startInstallation } from '../support/installation.ts';
import { endOf, upload } from '../support/operations.ts';
import { runBpms } from '../support/process.ts';
import { until } from '../support/wait.ts';
import { clusterDeployment } from './deployment.ts';
import { emptyCluster } from './support/ports.ts';

const cleanUps: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

it('moves an embedded installation with its sessions, data, uploads and audit sequence', async () => {
  const embedded = await startInstallation({ mode: 'embedded' });
  cleanUps.push(embedded.close);
  const { operator } = embedded;
  const { conversationId } = await operator.chat('Remember this');
  await operator.tool('filing_create', { subject: 'Rent' });
  const fileId = await upload(operator, 'subject\nWater\nPower\n');
  const answers = (user) =>
    Promise.all([user.tool('filing_search'), user.tool('user_list'), user.history(conversationId)]);
  const before = await answers(operator);
  const auditBefore = await operator.audit();

  const { BPMS_PORT: _, BPMS_DATA_DIR, ...env } = embedded.env;
  const cluster = await clusterDeployment({ folder: embedded.folder, env });
  cleanUps.push(cluster.close);
  const migrate = (folder = BPMS_DATA_DIR) => runBpms(['migrate'], { ...cluster.env, BPMS_DATA_DIR: folder });
  const refusal = (text: string) => ({ code: 1, output: expect.stringContaining(text) });
  expect(await migrate(join(embedded.folder, 'elsewhere'))).toEqual(refusal('holds no installation'));
  expect(await migrate()).toEqual(refusal('in use by another server'));
  await embedded.kill('SIGTERM');
  expect((await runBpms(['doctor'], { ...cluster.env, BPMS_PORT: embedded.env.BPMS_PORT })).output).toContain(
    'MongoDB answer',
  );
  expect(await migrate()).toEqual({ code: 0, output: expect.stringMatching(/Copied \d+ events and \d+ files/) });
  expect(await migrate()).toEqual(refusal('already holds an installation'));

  await cluster.start();
  const moved = client(cluster.url, operator.token);
  expect(await until(() => answers(moved))).toEqual(before);
  await client(cluster.url).ok('POST', '/api/v1/auth/sessions', { email: ADMIN_EMAIL, password: PASSWORD });
  const { operationId } = await moved.tool('filing_bulk_create', { fileId });
  expect(await endOf(moved, operationId)).toMatchObject({ result: { succeeded: 2, failed: [] } });
  const audit = await moved.audit();
  expect(audit.slice(0, auditBefore.length)).toEqual(auditBefore);
  expect(audit.map(({ sequence }) => sequence)).toEqual(audit.map((_, index) => audit[0].sequence + index));
}, 300_000);

it('resumes a copy that was cut short, keeps services out meanwhile, and translates cursors', async () => {
  const [source, cluster] = [await temporaryPorts(), await emptyCluster()];
  cleanUps.push(source.close, cluster.close);
  const append = (stream: string, ...events) => source.log.append(stream, 'any', envelop(systemOrigin('acme'), events));
  const large = { type: 'Noted', text: 'x'.repeat(600_000) };
  for (const event of [large, large, { type: 'Noted' }]) await append('note-acme', event);
  await append('note-acme:gone', { type: 'Noted' });
  await source.log.erase('note-acme:gone');
  const notes = await source.log.read('note-acme');
  await append('cursor-acme', { type: 'Relayed', position: notes[1].position });

  const migrate = (onProgress = () => {}) =>
    migrateToCluster(source, { settings: createSettings(cluster.env), logger: silentLogger, onProgress });
  const cutShort = () => {
    throw new Error('Cut short');
  };
  await expect(migrate(cutShort)).rejects.toThrow('Cut short');
  await expect(cluster.open()).rejects.toThrow('A migration into this cluster is unfinished');
  expect(await migrate()).toEqual({ events: 4, blobs: 0 });

  const { log, rootSecret } = await cluster.open();
  const copies = await log.read('note-acme');
  expect(copies).toEqual(notes.map((note) => ({ ...note, position: expect.any(String) })));
  expect((await log.read('cursor-acme'))[0].event).toEqual({ type: 'Relayed', position: copies[1].position });
  await expect(log.read('note-acme:gone')).rejects.toMatchObject({ code: 'core.stream-erased' });
  expect(rootSecret).toEqual(source.rootSecret);
});
