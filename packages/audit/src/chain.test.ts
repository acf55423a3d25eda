import { createPublicKey, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { temporaryPorts } from '@bpms/embedded/testing';
import { createKeys, envelop, systemOrigin } from '@bpms/kernel';
import { collect } from '@bpms/kernel/testing';
import { checkpointStream, createChain } from './chain.ts';
import { exportText, ndjson, verifyFile } from './export-file.ts';
import { auditStream } from './record.ts';

const HOUR = 3_600_000;
const keys = createKeys(Buffer.alloc(32, 7));
let ports, copy;

beforeAll(async () => ([ports, copy] = await Promise.all([temporaryPorts(), temporaryPorts()])));
afterAll(() => Promise.all([ports.close(), copy.close()]));

const record = { type: 'AuditRecorded', surface: 'rest', tool: 'role_list', outcome: 'succeeded' };

/** A log with a checkpoint after each of the counts of records. */
async function signedLog(...counts: number[]) {
  const tenant = randomUUID();
  const chain = createChain({ log: ports.log, keys });
  const add = (count: number) =>
    ports.log.append(auditStream(tenant), 'any', envelop(systemOrigin(tenant), Array(count).fill(record)));
  for (const count of counts) {
    await add(count);
    await chain.extend(tenant, HOUR);
  }
  const stored = async () => (await ports.log.read(checkpointStream(tenant))).map(({ event }) => event.checkpoint);
  return { tenant, chain, add, stored };
}

const linesOf = async (chain, tenant: string) =>
  (await collect(exportText(await chain.evidence(tenant)))).join('').trim().split('\n');

async function verify(text: string, outside?: object[], key = keys) {
  const [file, outsideFile] = [1, 2].map(() => join(ports.dataDir, randomUUID()));
  await writeFile(file, text);
  await writeFile(outsideFile, ndjson((outside ?? []).map((checkpoint) => JSON.stringify(checkpoint))));
  const { publicKeyPem } = createChain({ log: ports.log, keys: key });
  return verifyFile(file, createPublicKey(publicKeyPem), outside && outsideFile);
}

/** The same tenant in another store, as someone who can write to the store would leave it. */
async function tampered(tenant: string, change, changeCheckpoints = (events) => events) {
  await copy.log.append(auditStream(tenant), 'any', change(await ports.log.read(auditStream(tenant))));
  const checkpoints = changeCheckpoints(await ports.log.read(checkpointStream(tenant)));
  if (checkpoints.length > 0) await copy.log.append(checkpointStream(tenant), 'any', checkpoints);
  return createChain({ log: copy.log, keys });
}
const edit = (at: number) => (events) => events.with(at, { ...events[at], event: { ...record, outcome: 'failed' } });

it('passes the records of concurrent writers whose clocks are equal or run backwards', async () => {
  const { tenant, chain } = await signedLog();
  const write = (time: number) =>
    ports.log.append(
      auditStream(tenant),
      'any',
      envelop(systemOrigin(tenant), [record, record]).map((one) => ({ ...one, meta: { ...one.meta, time } })),
    );
  await Promise.all([3, 3, 3, 1, 3, 2, 2, 3].map((hour) => write(hour * HOUR)));
  await chain.extend(tenant, HOUR);
  expect(await verify((await linesOf(chain, tenant)).join('\n'))).toMatchObject({ valid: true, records: 16 });
});

it('signs new records, and an idle log only once its last checkpoint is old', async () => {
  const { tenant, chain, stored } = await signedLog(3, 2);
  await chain.extend(tenant, HOUR);
  expect((await stored()).map(({ records }) => records)).toEqual([3, 5]);
  await chain.extend(tenant, 0);
  expect((await stored()).map(({ records, marks }) => [records, marks.length])).toEqual([
    [3, 12],
    [5, 8],
    [5, 0],
  ]);
  expect(await chain.verify(tenant)).toMatchObject({ valid: true, records: 5 });
});

it('covers a long unsigned tail in an export, with checkpoints of bounded size', async () => {
  const { tenant, chain, add } = await signedLog(1);
  for (let batch = 0; batch < 4; batch++) await add(2600);
  const lines = await linesOf(chain, tenant);
  expect(lines.slice(10_401).map((line) => JSON.parse(line).records)).toEqual([1, 10_001, 10_401]);
  expect(await verify(ndjson(lines))).toMatchObject({ valid: true, records: 10_401 });
});

it('passes an export that was saved with a byte order mark and other line ends, but not with another key', async () => {
  const { tenant, chain } = await signedLog(3);
  const lines = await linesOf(chain, tenant);
  expect(await verify(`\uFEFF${lines.join('\r\n')}`)).toMatchObject({ valid: true, records: 3 });
  expect(await verify(ndjson(lines), undefined, createKeys(Buffer.alloc(32, 8)))).toMatchObject({
    valid: false,
    firstBadSequence: 0,
  });
  expect(await verify('')).toMatchObject({ valid: false, firstBadSequence: 0 });
});

it('fails an export that was cut back to an earlier checkpoint', async () => {
  const { tenant, chain } = await signedLog(3, 2);
  const lines = await linesOf(chain, tenant);
  expect(await verify(ndjson([...lines.slice(0, 3), lines[5]]))).toMatchObject({ valid: false, firstBadSequence: 3 });
});

it.each([
  ['edited', edit(6), 6],
  ['dropped', (events) => events.toSpliced(2, 1), 2],
  ['reordered', (events) => events.with(5, events[6]).with(6, events[5]), 5],
  ['inserted', (events) => events.toSpliced(4, 0, events[0]), 4],
  ['cut off', (events) => events.slice(0, 7), 7],
])('names a record that was %s in the store, also after it signs again', async (_, change, firstBadSequence) => {
  const { tenant } = await signedLog(4, 5);
  const chain = await tampered(tenant, change);
  await chain.extend(tenant, 0);
  expect(await chain.verify(tenant)).toMatchObject({ valid: false, firstBadSequence });
});

it('does not build on a forged checkpoint', async () => {
  const { tenant } = await signedLog(4);
  const forge = ([{ event, ...rest }]) => [
    { ...rest, event: { ...event, checkpoint: { ...event.checkpoint, hash: 'f'.repeat(64) } } },
  ];
  const chain = await tampered(tenant, edit(1), forge);
  await expect(chain.extend(tenant, 0)).rejects.toMatchObject({ code: 'audit.tampered' });
  expect(await chain.verify(tenant)).toMatchObject({ valid: false, firstBadSequence: 0 });
});

it.each([
  ['an edit', edit(6), 6],
  ['a cut', (events) => events.slice(0, 4), 4],
])(
  'catches %s in a full rewrite, signed with the real key, against outside checkpoints',
  async (_, change, firstBadSequence) => {
    const { tenant, stored } = await signedLog(4, 5);
    const chain = await tampered(tenant, change, () => []);
    await chain.extend(tenant, HOUR);
    const rewritten = ndjson(await linesOf(chain, tenant));
    expect(await verify(rewritten)).toMatchObject({ valid: true });
    expect(await verify(rewritten, await stored())).toMatchObject({ valid: false, firstBadSequence });
  },
);

it("accepts repeated outside checkpoints, but not none and not another tenant's", async () => {
  const [{ tenant, chain, stored }, other] = [await signedLog(4, 5), await signedLog(2)];
  const text = ndjson(await linesOf(chain, tenant));
  expect(await verify(text, [...(await stored()), ...(await stored())])).toMatchObject({ valid: true });
  expect(await verify(text, [])).toMatchObject({ valid: false });
  expect(await verify(text, await other.stored())).toMatchObject({ valid: false });
});
