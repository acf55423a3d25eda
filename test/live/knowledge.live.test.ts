import { createRepository } from '@bpms/knowledge/testing';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { client } from '../support/client.ts';
import { useInstallation } from '../support/installation.ts';
import { endOf } from '../support/operations.ts';
import { downloadModel, startOllama } from './ollama.ts';

const SETTINGS = ['config', 'modules', '1_Pooling/config', 'tokenizer', 'tokenizer_config', 'special_tokens_map'];
const FILES = ['model.safetensors', ...SETTINGS.map((name) => `${name}.json`)];

const root = mkdtempSync(join(tmpdir(), 'repositories-'));
let ollama;
// Through the API, since `ollama create` drops the folder of 1_Pooling/config.json.
beforeAll(async () => {
  const folder = await downloadModel('sentence-transformers/all-MiniLM-L6-v2', FILES);
  ollama = await startOllama();
  const api = client(ollama.url);
  const files = {};
  for (const name of FILES) {
    const body = readFileSync(join(folder, name));
    files[name] = `sha256:${createHash('sha256').update(body).digest('hex')}`;
    if (!(await api.send('HEAD', `/api/blobs/${files[name]}`)).ok) {
      await api.ok('POST', `/api/blobs/${files[name]}`, undefined, { body });
    }
  }
  await api.ok('POST', '/api/create', { model: 'all-minilm', files, stream: false });
}, 600_000);
const app = useInstallation(() => ({
  env: { BPMS_AGENT_PROVIDER: 'ollama', BPMS_AGENT_BASE_URL: ollama.url, BPMS_AGENT_EMBEDDING_MODEL: 'all-minilm' },
  config: { knowledge: { 'local-roots': [root] } },
}));
afterAll(async () => {
  await ollama?.stop();
  rmSync(root, { recursive: true });
});

it('finds documents by their meaning with all-MiniLM-L6-v2, served by Ollama', async () => {
  const { operator } = app;
  const repository = createRepository(join(root, 'handbook'));
  repository.commit({
    '1.md': '# Fleet\n\nCompany automobiles are serviced at the garage every spring.',
    '2.md': '# Canteen\n\nSoup, salad and sandwiches are served at noon.',
    '3.md': `# Leave\n\n${'Employees get thirty paid days off a year. '.repeat(90)}`,
  });
  const { operationId } = await operator.tool('knowledge_source_add', {
    project: 'office',
    repo: 'handbook',
    url: repository.folder,
  });
  expect(await endOf(operator, operationId)).toMatchObject({ status: 'completed' });
  expect(await operator.ok('GET', '/api/ai/knowledge/sources')).toMatchObject([{ hasEmbeddings: true }]);

  const best = async (query: string) => (await operator.tool('knowledge_search', { query })).items[0].path;
  expect(await Promise.all(['car repair', 'lunch food', 'vacation allowance'].map(best))).toEqual([
    '1.md',
    '2.md',
    '3.md',
  ]);
}, 300_000);
