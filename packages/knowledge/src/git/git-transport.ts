import type { Egress } from '@bpms/egress';
import { isProblem } from '@bpms/kernel';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { knowledgeProblem } from '../problems.ts';
import type { RemoteLocation } from './location.ts';

const DOWNLOAD_MS = 10 * 60_000;

export interface GitRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  body?: Uint8Array;
}

/** Makes a request of git's HTTP protocol and leaves the answer's body in a file. */
export type GitTransport = (request: GitRequest) => Promise<{ contentType: string; file: string }>;

interface TransportOptions {
  /** `user:token`. */
  login: string | undefined;
  folder: string;
  maxBytes: number;
  signal: AbortSignal;
}

const unreadable = (detail: string): Error => knowledgeProblem('knowledge.repository-unreadable', detail);

export function gitTransport(
  egress: Egress,
  { allowPrivate }: RemoteLocation,
  { login, folder, maxBytes, signal }: TransportOptions,
): GitTransport {
  const fetch = egress.fetcher({ allowPrivate, maxBytes, timeoutMs: DOWNLOAD_MS });
  const authorization = login && { authorization: `Basic ${Buffer.from(login).toString('base64')}` };
  return async ({ url, method, headers, body }) => {
    // Some hosts serve the protocol only to a client that calls itself git.
    const allHeaders = { ...headers, ...authorization, 'user-agent': 'git/bpms' };
    const response = await fetch(url, { method, headers: allHeaders, body, signal }).catch((error: unknown) => {
      if (!isProblem(error, 'egress.redirected')) throw error;
      throw unreadable('The git server redirects elsewhere. Give the address for cloning, which often ends in .git.');
    });
    if (response.status !== 200) {
      await response.body?.cancel();
      const advice =
        response.status < 500 ? 'Check the address and, for a private one, the token.' : 'Try again later.';
      throw unreadable(`The git server answered ${response.status}. ${advice}`);
    }
    const file = join(folder, 'response');
    await writeFile(file, response.body ?? '');
    return { contentType: response.headers.get('content-type') ?? '', file };
  };
}
