import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

/** Null deletes a file. */
export type Files = Record<string, string | Buffer | { linkTo: string } | null>;

const git = (folder: string, ...args: string[]) =>
  execFileSync('git', ['-C', folder, ...args], { encoding: 'utf8' }).trim();

/** A bare repository, made by the real git. */
export function createRepository(folder: string) {
  execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', folder]);
  const tips = new Map<string, string>();
  return {
    folder,
    /** Returns the commit's id. */
    commit(files: Files, branch = 'main') {
      const parts: (string | Buffer)[] = [
        `commit refs/heads/${branch}\ncommitter Test <test@example.com> 0 +0000\ndata 0\n`,
      ];
      if (tips.has(branch)) parts.push(`from ${tips.get(branch)}\n`);
      for (const [path, content] of Object.entries(files)) {
        if (content === null) {
          parts.push(`D ${path}\n`);
          continue;
        }
        const isLink = typeof content === 'object' && 'linkTo' in content;
        const bytes = Buffer.from(isLink ? content.linkTo : content);
        parts.push(`M ${isLink ? 120000 : 100644} inline ${path}\ndata ${bytes.length}\n`, bytes, '\n');
      }
      const input = Buffer.concat(parts.map((part) => Buffer.from(part)));
      execFileSync('git', ['-C', folder, 'fast-import', '--quiet'], { input });
      tips.set(branch, git(folder, 'rev-parse', branch));
      return tips.get(branch)!;
    },
  };
}

/** Serves the repositories in a folder with the real `git upload-pack`. Names that begin with `private` need the token. */
export async function startGitServer(root: string, token: string) {
  const host = {
    url: '',
    requests: [] as { path: string; authorization?: string }[],
    /** Awaited before each answer. A number is sent as its status. */
    before: async (_path: string): Promise<number | void> => undefined,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  const server = createServer(async (req, res) => {
    const {
      url: path = '',
      headers: { authorization },
    } = req;
    host.requests.push({ path, authorization });
    const name = path.split('/')[1];
    const admitted = !name.startsWith('private') || authorization === `Basic ${btoa(`git:${token}`)}`;
    const status = admitted ? await host.before(path) : 401;
    if (status) return void res.writeHead(status, { location: `${host.url}/elsewhere` }).end();
    const listing = req.method === 'GET';
    res.writeHead(200, { 'content-type': `application/x-git-upload-pack-${listing ? 'advertisement' : 'result'}` });
    if (listing) res.write('001e# service=git-upload-pack\n0000');
    const child = spawn('git', [
      'upload-pack',
      '--stateless-rpc',
      ...(listing ? ['--advertise-refs'] : []),
      join(root, name),
    ]);
    req.pipe(child.stdin.on('error', () => res.destroy()));
    child.stdout.pipe(res);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return host;
}
