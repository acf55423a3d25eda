import { isProblem } from '@bpms/kernel';
import git, { type HttpClient } from 'isomorphic-git';
import fs from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isLeftOutFile, isLeftOutFolder } from '../chunking/paths.ts';
import { knowledgeProblem } from '../problems.ts';
import type { RepositoryLimits } from '../settings.ts';
import type { GitTransport } from './git-transport.ts';
import { isInside, type Location } from './location.ts';
import { requirePackWithin } from './pack-size.ts';
import { treeEntries } from './tree.ts';

const MAX_PATH = 1024;

/** The tip of a branch, read from git's objects alone. Nothing is checked out, so no hook, filter or link can act. */
export interface Snapshot {
  branch: string;
  commitSha: string;
  /** The regular files that are worth reading. A remote repository is downloaded only now. */
  files(): Promise<{ path: string; oid: string }[]>;
  read(oid: string): Promise<Uint8Array>;
}

export interface SnapshotRequest {
  location: Location;
  /** By default the repository's own default. */
  branch?: string;
  /** An empty folder to work in. */
  folder: string;
  limits: RepositoryLimits;
}

/** A link or a `gitdir:` file inside `.git` could lead anywhere. Reading is synchronous, which is faster on a worker. */
function confinedTo(root: string, maxBytes: number): { promises: typeof fs.promises } {
  const confined = {
    async readFile(path: string, options?: { encoding?: BufferEncoding }) {
      const real = fs.realpathSync.native(path);
      if (!isInside(root, real) || !fs.statSync(real).isFile()) throw new Error('Not a file of the repository.');
      return fs.readFileSync(real, options);
    },
    stat: async (path: string) => fs.statSync(path),
    async writeFile(path: string, content: Buffer | string) {
      if (path.endsWith('.pack')) requirePackWithin(content as Buffer, maxBytes);
      fs.writeFileSync(path, content);
    },
  };
  return { promises: Object.assign({ ...fs.promises }, confined) };
}

function httpClient(transport: GitTransport): HttpClient {
  return {
    async request({ url, method, headers, body }) {
      const { contentType, file } = await transport({ url, method, headers, body: body && (await buffer(body)) });
      const content = fs.createReadStream(file)[Symbol.asyncIterator]();
      return { url, statusCode: 200, statusMessage: 'OK', headers: { 'content-type': contentType }, body: content };
    },
  };
}

/** The library's messages quote paths and whatever a server sent, so none is passed on. */
async function explained<T>(detail: string, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    throw isProblem(error) ? error : knowledgeProblem('knowledge.repository-unreadable', detail);
  }
}

export async function openSnapshot(request: SnapshotRequest, transport: GitTransport): Promise<Snapshot> {
  const { location, limits } = request;
  const local = location.type === 'local';
  const base = local ? location.path : fs.realpathSync(request.folder);
  const store = {
    fs: confinedTo(local ? location.root : base, limits.repositoryBytes),
    gitdir: !local || fs.existsSync(join(base, '.git')) ? join(base, '.git') : base,
    cache: {},
  };
  const http = httpClient(transport);
  const wanted = request.branch ? `refs/heads/${request.branch}` : 'HEAD';

  async function findTip(): Promise<{ ref: string; oid: string }> {
    if (local) {
      const oid = await git.resolveRef({ ...store, ref: wanted });
      return { oid, ref: request.branch ?? (await git.currentBranch(store)) ?? wanted };
    }
    const refs = await git.listServerRefs({ http, url: location.url, protocolVersion: 1, symrefs: true });
    const { oid, target } = refs.find(({ ref }) => ref === wanted)!;
    return { oid, ref: target ?? wanted };
  }

  const missing = request.branch ? `the branch ${request.branch}` : 'a commit';
  const tip = await explained(`No git repository with ${missing} is at this address.`, findTip);
  const DAMAGED = 'The repository is damaged or incomplete.';

  async function download(url: string): Promise<string> {
    await git.init({ ...store, bare: true });
    const { fetchHead } = await git.fetch({ ...store, http, url, remoteRef: tip.ref, singleBranch: true, depth: 1 });
    return fetchHead ?? tip.oid;
  }

  async function listFiles(): ReturnType<Snapshot['files']> {
    if (!local) snapshot.commitSha = await download(location.url);
    // By path, since names that are not UTF-8 can read alike.
    const files = new Map<string, string>();
    const folders = [{ prefix: '', oid: (await git.readCommit({ ...store, oid: snapshot.commitSha })).commit.tree }];
    let seen = 0;
    for (const { prefix, oid: folder } of folders) {
      const { object } = await git.readObject({ ...store, oid: folder, format: 'content' });
      for (const { name, oid, type } of treeEntries(object as Uint8Array)) {
        if (++seen > limits.files) {
          throw knowledgeProblem('knowledge.too-large', `The commit has over ${limits.files} files and folders.`);
        }
        const path = prefix + name;
        if (path.length > MAX_PATH) continue;
        if (type === 'folder' && !isLeftOutFolder(path)) folders.push({ prefix: `${path}/`, oid });
        if (type === 'file' && !isLeftOutFile(name)) files.set(path, oid);
      }
    }
    return Array.from(files, ([path, oid]) => ({ path, oid })).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  const snapshot: Snapshot = {
    branch: tip.ref.replace(/^refs\/heads\//, ''),
    commitSha: tip.oid,
    files: () => explained(DAMAGED, listFiles),
    read: (oid) => explained(DAMAGED, async () => (await git.readBlob({ ...store, oid })).blob),
  };
  return snapshot;
}
