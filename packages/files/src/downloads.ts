import { pipeline } from 'node:stream/promises';
import {
  defineRoute,
  duration,
  requireAuthorities,
  toProblem,
  type Caller,
  type Cause,
  type Core,
  type Credential,
  type Route,
} from '@bpms/kernel';
import { createLinks, linkQuery } from './links.ts';
import { problem } from './problems.ts';

const PATH = '/api/v1/downloads';

export interface Download {
  /** The blob. */
  key: string;
  name: string;
  /** The link works only while its holder has these. */
  authorities: readonly string[];
  cause?: Cause;
}

export interface Downloads {
  /** A URL that needs no sign-in. It outlives the caller's session, but not a disabling or a token's revocation. */
  link(caller: Caller, download: Download): { url: string; expiresAt: string };
}

export function createDownloads({
  access,
  audit,
  blobs,
  keys,
  publicUrl,
  settings,
}: Core): Downloads & { route: Route } {
  const lifetimeMs = settings.file('files.download-link-lifetime', duration.prefault('24h'));
  const links = createLinks<[Credential, Download]>(keys, 'download-link', publicUrl + PATH, lifetimeMs);

  return {
    link: ({ credential }, download) => links.issue([{ ...credential, durable: true, expiresAt: undefined }, download]),

    route: defineRoute({
      method: 'get',
      path: PATH,
      operationId: 'file_download',
      tag: 'files',
      summary: "Serves the file behind a signed link, such as an operation's result URL.",
      accepts: 'anyone',
      query: linkQuery,
      response: { status: 200, contentType: 'application/octet-stream' },
      async handle({ query, req, res }) {
        const [credential, { key, name, authorities, cause }] = links.open(query.token);
        const act = {
          tenant: credential.tenant,
          credential,
          surface: 'rest',
          tool: 'file_download',
          cause,
          address: req.ip,
        } as const;
        try {
          requireAuthorities(await access.resolve(credential), authorities);
        } catch (error) {
          await audit.record({ ...act, outcome: 'refused', code: toProblem(error).code });
          throw error;
        }
        await audit.record({ ...act, outcome: 'succeeded' });
        const blob = await blobs.get(key);
        if (!blob) throw problem('file.not-found', 'This file is no longer kept.');
        res.attachment(name).set({ 'Content-Length': String(blob.size), 'Cache-Control': 'no-store' });
        await pipeline(blob.content, res).catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
        });
      },
    }),
  };
}
