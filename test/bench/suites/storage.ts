// The embedded adapters alone, with no service on top.
import { randomUUID } from 'node:crypto';
import { openSqliteLog, dataFiles } from '@bpms/embedded';
import { temporaryPorts } from '@bpms/embedded/testing';
import {
  envelop,
  LOG_START,
  NO_STREAM,
  systemOrigin,
  type AnyTable,
  type Change,
  type EventLog,
  type ReadStore,
} from '@bpms/kernel';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

type Report = Parameters<Suite>[0]['report'];
const CLIENTS = 50;
const BATCH = 1000;
const text = 'x'.repeat(200);

const table: AnyTable = {
  name: 'records',
  fields: { sequence: 'number', actor: 'string', tool: 'string', status: 'string', targets: 'strings' },
  indexes: [['sequence'], ['actor', 'sequence'], ['tool', 'sequence'], ['status', 'sequence'], ['targets']],
  bounds: ['status', 'sequence'],
  searchable: true,
};

async function perSecond(count: number, task: () => Promise<unknown>): Promise<string> {
  const [ms] = await timeEach(1, task);
  return `${figure((count / ms) * 1000)} a second`;
}

async function measureLog(log: EventLog, turnsEach: number, report: Report): Promise<void> {
  const turns = turnsEach * CLIENTS;
  const event = () => envelop(systemOrigin('acme'), [{ type: 'Noted', text }]);
  async function client() {
    for (let turn = 0; turn < turnsEach; turn++) {
      const conversation = `conversation-acme:${randomUUID()}`;
      for (const stream of ['access-acme', conversation, 'access-acme']) await log.read(stream);
      await log.append('audit-acme', 'any', event());
      await log.append(conversation, NO_STREAM, event());
    }
  }
  const before = process.cpuUsage();
  report(
    'Turns of 3 reads and 2 appends',
    await perSecond(turns, () => Promise.all(Array.from({ length: CLIENTS }, client))),
  );
  const { user, system } = process.cpuUsage(before);
  report('CPU for each, all threads', `${figure((user + system) / turns)} µs`);

  const head = await log.head();
  const everything = { after: LOG_START, categories: ['audit', 'conversation'], signal: new AbortController().signal };
  async function replay() {
    for await (const { position } of log.subscribe(everything)) if (position >= head) return;
  }
  report('Events replayed', await perSecond(turns * 2, replay));
}

async function measureReadStore(readStore: ReadStore, batches: number, report: Report): Promise<void> {
  const view = await readStore.open('records', [table]);
  const row = (n: number): Change => ({
    op: 'set',
    table: table.name,
    tenant: 'acme',
    position: String(n).padStart(16, '0'),
    id: randomUUID(),
    fields: {
      sequence: n,
      actor: `u${n % 200}`,
      tool: `t${n % 31}`,
      status: `s${n % 3}`,
      targets: [`g${n % 5000}`],
      text,
    },
    words: ['every', `tenth${n % 10}`, `hundredth${n % 101}`, `thousandth${n % 1009}`, `only${n}`],
  });
  async function writeBatch(batch: number) {
    const changes = Array.from({ length: BATCH }, (_, n) => row(batch * BATCH + n));
    await view.write(changes, changes[BATCH - 1].position);
  }
  report('Rows written', await perSecond(batches * BATCH, () => timeEach(batches, writeBatch)));

  const filters = {
    'a word in every row': { words: ['every'] },
    'a word in 10% of rows': { words: ['tenth1'] },
    'a word in 1% of rows': { words: ['hundredth1'] },
    'a word in 1% of rows and a field': { words: ['hundredth1'], where: { status: 's1' } },
    'a word in 10% of rows and a field': { words: ['tenth1'], where: { status: 's1' } },
    'a word in 10% of rows and a range': { words: ['tenth1'], where: { sequence: { gte: batches * 500 } } },
    'two fields': { where: { status: 's1', actor: 'u1' } },
    'a member of a list': { where: { targets: { has: 'g7' } } },
  };
  for (const [name, conditions] of Object.entries(filters)) {
    const filter = { tenant: 'acme', ...conditions };
    const page = await timeEach(20, () =>
      view.find(table, { ...filter, sort: 'sequence', descending: true, limit: 50 }),
    );
    const count = await timeEach(20, () => view.count(table, filter));
    report(`Page / count by ${name}, p95`, `${figure(percentile(page, 0.95))} / ${figure(percentile(count, 0.95))} ms`);
  }
}

const suite: Suite = async ({ scale, report }) => {
  const ports = await temporaryPorts();
  try {
    await measureLog(ports.log, Math.ceil(2000 * scale), report);
    await measureReadStore(ports.readStore, Math.ceil(1000 * scale), report);
    await ports.log.close();
    const [ms] = await timeEach(1, async () => (await openSqliteLog(dataFiles(ports.dataDir).log)).close());
    report('Opening and closing that log', `${figure(ms)} ms`);
  } finally {
    await ports.close();
  }
};
export default suite;
