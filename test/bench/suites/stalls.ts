import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRepository } from '@bpms/knowledge/testing';
import { writeTable } from '@bpms/tabular';
import { request } from 'undici';
import type { Json } from '../../support/client.ts';
import { startCollector } from '../../support/collector.ts';
import { erase } from '../../support/erase.ts';
import { startInstallation, type Installation } from '../../support/installation.ts';
import { inParallel } from '../../support/probe.ts';
import { content, times, type Content } from '../content.ts';
import { completion } from '../operations.ts';
import { whileStreaming } from '../paced-streams.ts';
import { ownRig } from '../rig.ts';
import { figure, timeEach, type Suite } from '../suite.ts';

const EXPORT_MS = 300;
const AT_ONCE = JSON.stringify({ chunks: 50, delay: 0 });
const DIAGRAM_BYTES = 4_000_000;

/** Prepares its input, and gives what is to be watched. That must cost this process little, since it times the chunks. */
type Job = () => Promise<() => Promise<unknown>>;

function jobs(bpms: Installation, made: Content, scale: number, folder: string): Record<string, Job> {
  const { operator } = bpms;
  const scaled = (count: number) => Math.ceil(count * scale);
  const [rows, people, files, conversations] = [100_000, 30_000, 2000, 2000].map(scaled);

  /** Gives the end of the answer. */
  async function transfer(method: 'GET' | 'POST', path: string, body?: Buffer) {
    const headers = { authorization: `Bearer ${operator.token}`, 'content-type': 'application/json' };
    const response = await request(bpms.url + path, { method, headers, body });
    let end = '';
    for await (const part of response.body) end = (end + part.subarray(-300)).slice(-300);
    if (response.statusCode >= 300 || /event: ?error/.test(end)) throw new Error(`${path}: ${end}`);
    return end;
  }
  const posting = (path: string, input: object) =>
    transfer.bind(null, 'POST', path, Buffer.from(JSON.stringify(input)));
  const upload = async (bytes: Buffer, name: string) =>
    JSON.parse(await transfer('POST', `/api/v1/files?name=${name}`, bytes)).fileId;
  const operation = (tool: string, input: object) => () => completion(operator, operator.tool(tool, input));
  const importing = (tool: string, name: string, bytes: Buffer) => async () =>
    operation(tool, { fileId: await upload(bytes, name) })();

  const bytesPerNode = made.diagram(5000).length / 5000;
  const diagram = () => made.diagram(scaled(DIAGRAM_BYTES / bytesPerNode));

  return {
    [`CSV import, ${figure(rows)} filings`]: async () =>
      importing('filing_bulk_create', 'filings.csv', Buffer.from(made.filingsCsv(rows))),
    async [`xlsx import, ${figure(rows)} filings`]() {
      const columns = ['Subject', 'Sender', 'Due date', 'Type'].map((header) => ({ header }));
      const batches = (async function* () {
        yield made.filings(rows);
      })();
      return importing('filing_bulk_create', 'filings.xlsx', await buffer(writeTable('xlsx', columns, batches)));
    },
    [`User import, ${figure(people)} people`]: async () =>
      importing('user_import', 'people.csv', Buffer.from(made.usersCsv(people))),
    'CSV export of all filings': async () => operation('filing_export', { format: 'csv' }),
    'xlsx export of all filings': async () => operation('filing_export', { format: 'xlsx' }),
    'Search reindex of all filings': async () => operation('search_reindex', { index: 'filings' }),
    async [`Knowledge indexing, ${figure(files)} files`]() {
      const repository = createRepository(join(folder, 'code'));
      repository.commit(made.repositoryFiles(files));
      return operation('knowledge_source_add', { project: 'bench', repo: 'bench', url: repository.folder });
    },
    'Audit export': async () => () => transfer('GET', '/api/v1/audit/export'),
    'Audit export as CSV': async () => () => transfer('GET', '/api/v1/audit/export?format=csv'),
    'Audit verify': async () => () => operator.tool('audit_verify'),
    'Audit rebuild': async () => operation('projection_rebuild', { name: 'audit' }),
    [`BPMN checks, ${figure(4 * scale)} MB`]: async () => posting('/api/v1/tools/bpmn_validate', { xml: diagram() }),
    [`BPMN edit, ${figure(4 * scale)} MB`]: async () =>
      posting('/api/v1/tools/bpmn_apply', { xml: diagram(), edits: made.edits() }),
    async [`Assistant request, ${figure(16 * scale)} MB`]() {
      const earlier = times(scaled(1100), (index) => ({
        role: index % 2 ? 'assistant' : 'user',
        text: made.words(1500),
      }));
      return posting('/assistant/chat', {
        messages: [...earlier, { role: 'user', text: AT_ONCE }],
        currentXml: diagram(),
      });
    },
    async [`Upload, ${figure(100 * scale)} MB`]() {
      const bytes = Buffer.alloc(scaled(100_000_000), made.filingsCsv(1000));
      return () => upload(bytes, 'large.csv');
    },
    async [`Erasure, ${figure(conversations)} conversations`]() {
      const leaver = await bpms.newUser(operator, []);
      await inParallel(times(conversations, Number), () => leaver.chat(AT_ONCE));
      return () => erase(operator, leaver.id);
    },
  };
}

/** The worst delay in these exports, and the service that reported it. */
function worstDelay(exports: string): { ms: number; service: string } {
  const delays = exports.split(/(?={"resourceMetrics")/).map((text) => {
    const [{ resource, scopeMetrics }]: Json[] = JSON.parse(text).resourceMetrics;
    const { gauge } = scopeMetrics
      .flatMap(({ metrics }) => metrics)
      .find(({ name }) => name === 'nodejs.eventloop.delay.max');
    const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
    return { ms: 1000 * gauge.dataPoints[0].asDouble, service };
  });
  return delays.reduce((worst, delay) => (delay.ms > worst.ms ? delay : worst));
}

const suite: Suite = async ({ scale, mode, seed, only, report }) => {
  const [rig, collector, folder] = await Promise.all([ownRig(), startCollector(), mkdtemp(join(tmpdir(), 'bench-'))]);
  const bpms = await startInstallation({
    mode,
    config: { knowledge: { 'local-roots': [folder] }, erasure: { settle: '100ms' } },
    env: {
      ...collector.env,
      OTEL_TRACES_EXPORTER: 'none',
      OTEL_METRIC_EXPORT_INTERVAL: String(EXPORT_MS),
      OTEL_METRIC_EXPORT_TIMEOUT: String(EXPORT_MS),
      BPMS_AGENT_BASE_URL: rig.modelUrl,
    },
  });
  try {
    const reader = await bpms.newUser(bpms.operator, ['roles.read']);
    await reader.chat(AT_ONCE);
    const all = {
      [`Nothing (seed ${seed})`]: async () => () => sleep(2000),
      ...jobs(bpms, content(seed), scale, folder),
    };
    for (const [name, prepare] of Object.entries(all).filter(([name]) => only.test(name))) {
      const job = await prepare();
      await sleep(2 * EXPORT_MS);
      collector.received['/v1/metrics'] = '';
      let ms = 0;
      const { gap, firstText } = await whileStreaming(reader, async () => ([ms] = await timeEach(1, job)));
      await sleep(2 * EXPORT_MS);
      const delay = worstDelay(collector.received['/v1/metrics']);
      const where = mode === 'cluster' ? ` in ${delay.service}` : '';
      report(
        name,
        `${figure(ms / 1000)} s; worst delay ${figure(delay.ms)} ms${where}, gap ${figure(gap)} ms, first text ${figure(firstText)} ms`,
      );
    }
  } finally {
    await bpms.close();
    await Promise.all([rig.stop(), collector.close(), rm(folder, { recursive: true })]);
  }
};
export default suite;
