import { pipeline } from 'node:stream/promises';
import { defineRoute, duration, type Caller, type Cause, type Core, type Route } from '@bpms/kernel';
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

export function createDownloads(core: Core): Downloads & { route: Route } {
  const { audit, blobs, settings } = core;
  const tool = 'file_download';
  const lifetimeMs = settings.file('files.download-link-lifetime', duration.prefault('24h'));
  const links = createLinks<Omit<Download, 'authorities'>>(core, { tool, path: PATH, lifetimeMs });

  return {
    link: ({ credential }, { authorities, ...file }) =>
      links.issue({ ...credential, durable: true, expiresAt: undefined }, file, authorities),

    route: defineRoute({
      method: 'get',
      path: PATH,
      operationId: tool,
      tag: 'files',
      summary: "Serves the file behind a signed link, such as an operation's result URL.",
      accepts: 'anyone',
      query: linkQuery,
      response: { status: 200, contentType: 'application/octet-stream' },
      async handle({ query, req, res }) {
        const { caller, grant } = await links.open(query.token, req.ip);
        const { tenant, credential } = caller;
        const { key, name, cause } = grant;
        const act = { tenant, credential, surface: 'rest', tool, cause, address: req.ip } as const;
        const blob = await blobs.get(key);
        if (!blob) {
          await audit.record({ ...act, outcome: 'failed', code: 'file.not-found' });
          throw problem('file.not-found', 'This file is no longer kept.');
        }
        try {
          await audit.record({ ...act, outcome: 'succeeded' });
          res.attachment(name).set({ 'Content-Length': String(blob.size), 'Cache-Control': 'no-store' });
          await pipeline(blob.content, res);
        } finally {
          blob.content.destroy();
        }
      },
    }),
  };
}
