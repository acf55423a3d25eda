import { createEgress } from '@bpms/egress';
import { createSettings } from '@bpms/kernel';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { knowledgeSettings } from '../settings.ts';
import { createRepository, startGitServer } from '../testing/repositories.ts';
import { gitTransport } from './git-transport.ts';
import { locator, type RemoteLocation } from './location.ts';
import { openSnapshot } from './repository.ts';

const base = realpathSync(mkdtempSync(join(tmpdir(), 'repository-')));
const root = join(base, 'root');
const egress = createEgress({ resolve: async () => ['127.0.0.1'] });
const server = await startGitServer(root, 'token');
const knowledge = {
  'local-roots': [root, { path: join(base, 'acme'), tenant: 'acme' }],
  'allow-private': [server.url, { origin: 'https://git.shared.example', tenant: '*' }],
};
const locate = locator(knowledgeSettings(createSettings({}, { bpms: { knowledge } })), egress);
const long = Array.from({ length: 500 }, (_, n) => `line ${n}`).join('\n');
const repository = createRepository(join(root, 'pay'));
const commitSha = repository.commit({
  'a.md': long,
  'b/c.md': `${long} and more`,
  'link.md': { linkTo: '../../outside.md' },
  'node_modules/x/index.js': 'vendored',
  '.env': 'KEY=1',
});
repository.commit({ 'draft.md': 'Draft' }, 'feature/x');
for (const name of ['root-other', 'acme']) createRepository(join(base, name)).commit({ 'secret.md': 'Secret' });

afterAll(() => {
  server.close();
  rmSync(base, { recursive: true });
});

async function read(url: string, { branch = undefined as string | undefined, tenant = 'default', ...limited } = {}) {
  const location = await locate(tenant, url);
  const folder = mkdtempSync(join(base, 'work-'));
  const limits = { repositoryBytes: 1e6, files: 100, fileBytes: 1e6, chunks: 100, ...limited };
  const options = { login: undefined, folder, maxBytes: 1e6, signal: new AbortController().signal };
  const snapshot = await openSnapshot(
    { location, branch, folder, limits },
    gitTransport(egress, location as RemoteLocation, options),
  );
  const files = {};
  for (const { path, oid } of await snapshot.files()) files[path] = Buffer.from(await snapshot.read(oid)).toString();
  return { branch: snapshot.branch, commitSha: snapshot.commitSha, files };
}

describe.each([
  ['a path', repository.folder],
  ['a file URL', pathToFileURL(repository.folder).href],
  ['HTTP', `${server.url}/pay`],
])('by %s', (_, url) => {
  it('reads the regular files of the default branch', async () => {
    expect(await read(url)).toEqual({
      branch: 'main',
      commitSha,
      files: { 'a.md': long, 'b/c.md': `${long} and more` },
    });
  });

  it('reads another branch, and names a missing one', async () => {
    expect(await read(url, { branch: 'feature/x' })).toMatchObject({
      branch: 'feature/x',
      files: { 'draft.md': 'Draft' },
    });
    await expect(read(url, { branch: 'nope' })).rejects.toThrow(
      'No git repository with the branch nope is at this address.',
    );
  });
});

it('reads files whatever their names', async () => {
  const files = { 'dev\\x2d.unit': 'a', 'Über uns.md': 'b', 'git~1': 'c' };
  createRepository(join(root, 'names')).commit(files);
  expect((await read(join(root, 'names'))).files).toEqual(files);
});

it("tells a company's own code about its vendors from vendored code", async () => {
  const own = ['docs/vendors/terms.md', 'src/Vendors/Vendor.cs', 'src/main/java/com/bank/vendor/Vendor.java'];
  const vendored = ['Vendor/Kit.m', 'docs/assets/vendor/a.js', 'vendor/x/y.go', 'web/vendors/z.js'];
  createRepository(join(root, 'buying')).commit(Object.fromEntries([...own, ...vendored].map((path) => [path, 'a'])));
  expect(Object.keys((await read(join(root, 'buying'))).files)).toEqual(own);
});

it('refuses paths outside the roots, however they are spelt', async () => {
  symlinkSync(join(base, 'root-other'), join(root, 'shortcut'));
  for (const path of [
    join(base, 'root-other'),
    `${root}/../root-other`,
    join(root, 'shortcut'),
    join(root, 'missing'),
    join(base, 'acme'),
  ]) {
    await expect(read(path)).rejects.toThrow("url: No such folder is under this tenant's bpms.knowledge.local-roots.");
  }
  expect((await read(join(base, 'acme'), { tenant: 'acme' })).files).toEqual({ 'secret.md': 'Secret' });
});

it('keeps a root or a private origin that names no tenant from other tenants', async () => {
  for (const url of [repository.folder, `${server.url}/pay`])
    await expect(locate('acme', url)).rejects.toMatchObject({ code: 'knowledge.url-not-allowed' });
  const url = 'https://git.shared.example/pay';
  expect(await locate('acme', url)).toEqual({ type: 'remote', url, allowPrivate: true });
});

it.each([
  ['link', (path: string) => symlinkSync(join(base, 'root-other'), path)],
  ['file', (path: string) => writeFileSync(path, `gitdir: ${join(base, 'root-other')}\n`)],
])('does not follow a .git %s out of the root', async (_, create) => {
  const folder = join(root, randomUUID());
  mkdirSync(folder);
  create(join(folder, '.git'));
  await expect(read(folder)).rejects.toMatchObject({ code: 'knowledge.repository-unreadable' });
});

it.each([
  ['git@git.example:bank/pay.git', 'knowledge.url-not-allowed'],
  ['ssh://git.example/pay', 'knowledge.url-not-allowed'],
  ['http://git.example/pay', 'knowledge.url-not-allowed'],
  ['https://ana:token@git.example/pay', 'knowledge.url-not-allowed'],
  ['https://git.example/resolves-to-loopback', 'egress.refused'],
])('refuses %s', async (url, code) => {
  await expect(locate('default', url)).rejects.toMatchObject({ code });
});

it('follows no redirect', async () => {
  server.before = async (path) => (path.startsWith('/moved') ? 301 : undefined);
  await expect(read(`${server.url}/moved`)).rejects.toThrow('The git server redirects elsewhere.');
  expect(server.requests.filter(({ path }) => path === '/elsewhere')).toEqual([]);
});

it('refuses a commit with too many files, or one that unpacks past the limit', async () => {
  createRepository(join(root, 'zeros')).commit({ 'zeros.txt': Buffer.alloc(5e6) });
  await expect(read(`${server.url}/zeros`)).rejects.toThrow('Unpacked, the commit is over the limit of 1000000 bytes.');
  await expect(read(`${server.url}/pay`, { repositoryBytes: long.length * 2 })).rejects.toThrow('Unpacked');
  await expect(read(repository.folder, { files: 3 })).rejects.toThrow('The commit has over 3 files and folders.');
});
