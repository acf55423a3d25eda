import { pipeline } from 'node:stream/promises';
import { defineRoute, type Core, type Route } from '@bpms/kernel';
import { MEDIA_TYPES } from '@bpms/tabular';
import type { Response } from 'express';
import { z } from 'zod';
import type { Chain } from './chain.ts';
import { exportCsv } from './csv.ts';
import { exportText, ndjson } from './export-file.ts';
import { narrowed, rangeInput, readRange, toReplayLine } from './range.ts';
import { admitReading, readsLog, type Reading } from './reading.ts';
import { tenantInput } from './scope.ts';

const NDJSON = 'application/x-ndjson';
const PEM = 'application/x-pem-file';

const replayQuery = z.strictObject({ tenant: tenantInput, ...rangeInput });
const exportQuery = replayQuery
  .extend({ format: z.enum(['ndjson', 'csv']).default('ndjson') })
  .refine(
    ({ format, from, to, since, until }) => format === 'csv' || (from ?? to ?? since ?? until) === undefined,
    'A verifiable export is always whole. For a range, use format=csv or /audit/replay',
  );

/** A failure on the way cuts the connection, so that a part is never taken for the whole. */
async function send(
  res: Response,
  type: string,
  { recheck }: Reading,
  parts: AsyncIterable<string | Uint8Array>,
): Promise<void> {
  res.writeHead(200, { 'content-type': type });
  await pipeline(async function* () {
    for await (const part of parts) {
      if (res.destroyed) return;
      await recheck();
      yield part;
    }
  }, res);
}

export function exportRoutes(core: Core, chain: Chain): Route[] {
  const admitExport = admitReading(core, 'audit_export', exportQuery);
  const admitReplay = admitReading(core, 'audit_replay', replayQuery);

  return [
    defineRoute({
      ...readsLog,
      path: '/api/v1/audit/export',
      operationId: 'audit_export',
      summary: 'Exports the audit log: as NDJSON with the signed checkpoints that cover it, or as CSV.',
      query: exportQuery,
      response: { status: 200, contentType: [NDJSON, 'text/csv'] },
      async handle(request) {
        const { query, res } = request;
        const reading = await admitExport(request);
        const { tenant } = reading;
        res.setHeader('content-disposition', `attachment; filename="audit-${tenant}.${query.format}"`);
        if (query.format === 'csv') {
          const range = await narrowed(core.views, tenant, query);
          await send(res, MEDIA_TYPES.csv, reading, exportCsv(core.log, tenant, range));
        } else await send(res, NDJSON, reading, exportText(await chain.evidence(tenant)));
      },
    }),

    defineRoute({
      ...readsLog,
      path: '/api/v1/audit/replay',
      operationId: 'audit_replay',
      summary: 'Sends a range of records again, in order, each marked as a replay.',
      query: replayQuery,
      response: { status: 200, contentType: NDJSON },
      async handle(request) {
        const reading = await admitReplay(request);
        const range = await narrowed(core.views, reading.tenant, request.query);
        async function* lines(): AsyncGenerator<string> {
          for await (const { records } of readRange(core.log, reading.tenant, range))
            yield ndjson(records.map(toReplayLine));
        }
        await send(request.res, NDJSON, reading, lines());
      },
    }),

    defineRoute({
      method: 'get',
      path: '/api/v1/audit/public-key',
      operationId: 'audit_public_key',
      tag: 'audit',
      summary: 'Gives the key that verifies checkpoints.',
      accepts: 'anyone',
      response: { status: 200, contentType: PEM },
      handle: ({ res }) => void res.writeHead(200, { 'content-type': PEM }).end(chain.publicKeyPem),
    }),
  ];
}
