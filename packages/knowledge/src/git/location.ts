import type { Egress } from '@bpms/egress';
import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { knowledgeProblem } from '../problems.ts';
import type { KnowledgeSettings } from '../settings.ts';

export type Location = { type: 'local'; path: string; root: string } | RemoteLocation;
export interface RemoteLocation {
  type: 'remote';
  url: string;
  allowPrivate: boolean;
}

/** Says where a source's address leads, or rejects if this tenant may not go there. Asked again at each indexing. */
export type Locate = (tenant: string, url: string) => Promise<Location>;

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const refuse = (detail: string): Error => knowledgeProblem('knowledge.url-not-allowed', `url: ${detail}`);
const existing = (path: string): Promise<string | undefined> => realpath(path).catch(() => undefined);

async function local(roots: string[], given: string): Promise<Location> {
  const path = await existing(resolve(given));
  for (const root of await Promise.all(roots.map(existing))) {
    if (path && root && isInside(root, path)) return { type: 'local', path, root };
  }
  // One answer for what is missing and what is off limits, so that nobody can probe the server's disk.
  throw refuse("No such folder is under this tenant's bpms.knowledge.local-roots.");
}

export function locator({ reachOf }: Pick<KnowledgeSettings, 'reachOf'>, egress: Egress): Locate {
  return async (tenant, given) => {
    const { localRoots, privateOrigins } = reachOf(tenant);
    if (isAbsolute(given)) return local(localRoots, given);
    const url = URL.canParse(given) ? new URL(given) : undefined;
    if (url?.protocol === 'file:' && !url.host && !/%2f/i.test(url.pathname))
      return local(localRoots, fileURLToPath(url));
    const allowPrivate = url !== undefined && privateOrigins.includes(url.origin);
    if (!url || (url.protocol !== 'https:' && !allowPrivate)) {
      throw refuse('Give the https address for cloning, or an absolute path under bpms.knowledge.local-roots.');
    }
    if (url.username || url.password || url.search) {
      throw refuse('Leave out the user name, token and query. knowledge_private_source_add takes a token.');
    }
    const address = url.origin + url.pathname.replace(/\/$/, '');
    await egress.check(address, { allowPrivate });
    return { type: 'remote', url: address, allowPrivate };
  };
}
