import { createRepository, type Files } from '@bpms/knowledge/testing';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Client, Json } from '../../support/client.ts';
import { startInstallation, type Installation } from '../../support/installation.ts';
import type { Env } from '../../support/process.ts';
import { endOf } from '../../support/operations.ts';
import { figure, percentile, timeEach, type Suite } from '../suite.ts';

const SCIFACT = process.env.BENCH_SCIFACT ?? join(import.meta.dirname, '../../../../shared/data/scifact');
const DIMENSIONS = 384;

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const vocabulary = times(30_000, () =>
  times(3, () => 'bdfgklmnprstvz'[Math.floor(random() * 14)] + 'aeiou'[Math.floor(random() * 5)]).join(''),
);
/** By Zipf's law, so the commonest words are in nearly every chunk. */
const word = () => vocabulary[Math.floor(vocabulary.length ** random()) - 1];
const name = () => word() + word().replace(/^./, (letter) => letter.toUpperCase());
const words = (count: number) => times(count, word).join(' ');
const calls = () => times(7, () => `        ${name()}.${name()}(${word()}, "${words(2)}");\n`).join('');

/** A type with nine members: ten chunks. */
function sourceFile(index: number): [string, string] {
  const type = `T${name()}`;
  const members = (head: () => string, comment = '//', end = '    }\n') =>
    times(9, () => `    ${comment} ${words(10)}\n    ${head()}\n${calls()}${end}`).join('\n');
  const languages = {
    java: () => `public class ${type} {\n${members(() => `public void ${name()}(int ${word()}) {`)}}\n`,
    cs: () => `public class ${type} {\n${members(() => `public void ${name()}(int ${word()}) {`)}}\n`,
    ts: () => `export class ${type} {\n${members(() => `${name()}(${word()}: number): void {`)}}\n`,
    py: () => `class ${type}:\n${members(() => `def ${name()}(self):`, '#', '')}`,
    go: () => `package main\n${members(() => `func ${name()}(${word()} int) {`)}`,
  };
  const [extension, write] = Object.entries(languages)[index % 5];
  return [`src/part${index % 100}/${type}${index}.${extension}`, write()];
}

/** The seconds that it took. */
async function index(admin: Client, url: string): Promise<number> {
  const start = performance.now();
  const { operationId } = await admin.tool('knowledge_source_add', { project: 'bench', repo: 'bench', url });
  const ended = await endOf(admin, operationId, 3_600_000);
  if (ended.status !== 'completed') throw new Error(JSON.stringify(ended.error));
  return (performance.now() - start) / 1000;
}

const search = (admin: Client, q: string): Promise<Json[]> =>
  admin.ok('GET', `/api/ai/knowledge/search?${new URLSearchParams({ q })}`);

const lines = (text: Buffer) => text.toString().trim().split('\n');
const gain = (relevant: boolean[]) =>
  relevant.slice(0, 10).reduce((sum, is, place) => sum + Number(is) / Math.log2(place + 2), 0);

/** nDCG@10 on the first half of the queries, by which the ranking's weights were chosen, and on the second. */
async function scifactQuality(admin: Client): Promise<string> {
  const labels = lines(readFileSync(join(SCIFACT, 'qrels.tsv'))).map((line) => line.split('\t'));
  const scores: number[] = [];
  for (const { _id, text } of lines(readFileSync(join(SCIFACT, 'queries.jsonl'))).map((line) => JSON.parse(line))) {
    const relevant = labels.filter(([query]) => query === _id).map(([, document]) => `${document}.md`);
    const found = new Set((await search(admin, text)).map(({ path }) => path));
    scores.push(gain([...found].map((path) => relevant.includes(path))) / gain(relevant.map(() => true)));
  }
  const mean = (part: number[]) => (part.reduce((sum, score) => sum + score) / part.length).toFixed(3);
  const heldOut = scores.splice(Math.ceil(scores.length / 2));
  return `${mean(heldOut)} on ${heldOut.length} held-out queries (${mean(scores)} on ${scores.length} tuning queries)`;
}

const suite: Suite = async ({ scale, mode, report }) => {
  const root = mkdtempSync(join(tmpdir(), 'bench-knowledge-'));
  async function withInstallation(env: Env, task: (app: Installation) => Promise<void>) {
    const app = await startInstallation({ mode, env, config: { knowledge: { 'local-roots': [root] } } });
    await task(app).finally(app.close);
  }

  async function measureQuality() {
    const corpus = lines(gunzipSync(readFileSync(join(SCIFACT, 'corpus.jsonl.gz')))).map((line) => JSON.parse(line));
    const repository = createRepository(join(root, 'scifact'));
    repository.commit(
      Object.fromEntries(corpus.map(({ _id, title, text }) => [`${_id}.md`, `# ${title}\n\n${text}\n`])),
    );
    const variants: [string, Env][] = [['words alone', {}]];
    const { BENCH_EMBEDDING_URL: url, BENCH_EMBEDDING_MODEL: model = 'all-minilm' } = process.env;
    if (url) variants.push([`with ${model}`, { BPMS_AGENT_BASE_URL: url, BPMS_AGENT_EMBEDDING_MODEL: model }]);
    for (const [label, env] of variants) {
      await withInstallation(env, async ({ operator }) => {
        await index(operator, repository.folder);
        report(`SciFact nDCG@10, ${label}`, await scifactQuality(operator));
      });
    }
  }

  async function measureSpeed() {
    const files = times(Math.ceil(10_000 * scale), sourceFile);
    const megabytes = files.reduce((sum, [, text]) => sum + text.length, 0) / 1e6;
    const repository = createRepository(join(root, 'code'));
    repository.commit(Object.fromEntries(files) as Files);

    async function measureSearch(admin: Client, label: string) {
      const [{ chunks }] = await admin.ok('GET', '/api/ai/knowledge/sources');
      const ms = (await timeEach(220, (round) => search(admin, words(2 + (round % 7))))).slice(20);
      const result = `${figure(percentile(ms, 0.5))} ms / ${figure(percentile(ms, 0.95))} ms`;
      report(`Search over ${figure(chunks)} chunks, ${label}, p50 / p95`, result);
    }

    await withInstallation({}, async (app) => {
      const { operator } = app;
      const first = await index(operator, repository.folder);
      report(`Indexing ${figure(files.length)} source files (${figure(megabytes)} MB)`, `${figure(first)} s`);
      repository.commit(Object.fromEntries(times(10, sourceFile)));
      report('Reindexing with 10 new files', `${figure(await index(operator, repository.folder))} s`);
      await measureSearch(operator, 'words alone');

      const vectors = times(1000, () => times(DIMENSIONS, () => Math.floor(random() * 19) - 9));
      app.model.embed = () => vectors[Math.floor(random() * vectors.length)];
      await app.kill('SIGTERM');
      await app.start({ BPMS_AGENT_EMBEDDING_MODEL: 'random' });
      await index(operator, repository.folder);
      await measureSearch(operator, `with ${DIMENSIONS}-dimension vectors`);
    });
  }

  try {
    if (existsSync(SCIFACT)) await measureQuality();
    else report('SciFact nDCG@10', `not measured: ${SCIFACT} is missing`);
    await measureSpeed();
  } finally {
    rmSync(root, { recursive: true });
  }
};
export default suite;
