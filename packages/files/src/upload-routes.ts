import { randomUUID } from 'node:crypto';
import { sendPage } from '@bpms/http';
import {
  coreProblem,
  defineRoute,
  defineTool,
  deriveId,
  duration,
  isoTime,
  SIGNED_IN,
  toProblem,
  type Caller,
  type Core,
  type Feature,
  type Problem,
  type RouteRequest,
} from '@bpms/kernel';
import { z } from 'zod';
import { createLinks, linkQuery } from './links.ts';
import { problem } from './problems.ts';
import { closedUploadPage, UPLOAD_PAGE } from './upload-page.ts';
import type { UploadStore } from './uploads.ts';

const PAGE_PATH = '/upload';
const named = z.object({ name: z.string().trim().min(1).max(255).default('upload').describe("The file's name.") });
const uploaded = z.object({ fileId: z.uuid(), name: z.string(), size: z.int(), expiresAt: z.iso.datetime() });
const takesFile = {
  method: 'post',
  tag: 'files',
  rawBody: 'application/octet-stream',
  response: { status: 201, schema: uploaded },
} as const;

type Exchange = Pick<RouteRequest<'anyone', unknown, { name: string }, unknown>, 'req' | 'query'>;
const linkUsed = (): Problem => problem('file.link-used', 'A file has already been delivered with this link.');

/** The two ways in: with a sign-in, and through a link for someone whose client cannot send files. */
export function uploadSurface(core: Core, uploads: UploadStore): Required<Pick<Feature, 'tools' | 'routes'>> {
  const { audit, settings } = core;
  const lifetimeMs = settings.file('files.upload-link-lifetime', duration.prefault('1h'));
  const links = createLinks<string>(core, { tool: 'file_upload', path: PAGE_PATH, lifetimeMs });

  async function receive(
    caller: Caller,
    fileId: string,
    { req, query }: Exchange,
    taken: Problem,
  ): Promise<z.input<typeof uploaded>> {
    const { tenant, credential } = caller;
    const act = {
      tenant,
      credential,
      surface: 'rest',
      tool: 'file_upload',
      commandId: fileId,
      targets: [fileId],
      address: req.ip,
    } as const;
    await audit.record({ ...act, outcome: 'started' });
    const delivery = {
      fileId,
      name: query.name,
      statedSize: Number(req.get('content-length') ?? 0),
      // A refusal must leave the socket open for its answer.
      content: req.iterator({ destroyOnReturn: false }),
    };
    const { name, size, expiresAt } = await uploads.receive(caller, delivery, taken).catch(async (error: unknown) => {
      // The rest is discarded. Closing on it would reset the connection, which can overtake the answer.
      req.resume();
      await audit.record({ ...act, outcome: 'failed', code: toProblem(error).code });
      throw error;
    });
    await audit.record({ ...act, outcome: 'succeeded', facts: { size } });
    return { fileId, name, size, expiresAt: isoTime(expiresAt) };
  }

  async function unusedLink(token: string, address?: string): Promise<{ caller: Caller; fileId: string }> {
    const { caller, grant: fileId } = await links.open(token, address);
    if (await uploads.find(caller, fileId)) throw linkUsed();
    return { caller, fileId };
  }

  return {
    tools: [
      defineTool({
        name: 'file_request_upload',
        description:
          'Gives a web page on which the person can upload one spreadsheet, and the fileId that it will have. Show them the url; once they have uploaded, pass the fileId to an import or bulk tool.',
        toolset: 'operations',
        authorities: [SIGNED_IN],
        behavior: 'mutating',
        route: { method: 'post', path: '/upload-links', status: 201 },
        input: z.strictObject({}),
        output: z.object({ fileId: z.uuid(), url: z.string(), expiresAt: z.iso.datetime() }),
        run(_input, { caller, origin, touch }) {
          const fileId = deriveId(origin.commandId, 'file');
          touch(fileId);
          return { fileId, ...links.issue(caller.credential, fileId) };
        },
      }),
    ],
    routes: [
      defineRoute({
        ...takesFile,
        path: '/api/v1/files',
        operationId: 'file_upload',
        summary: 'Uploads a file for an import or a bulk operation. The body is its bytes.',
        accepts: ['session', 'oidc'],
        query: named,
        handle(request) {
          const key = request.req.get('idempotency-key');
          const fileId = key ? deriveId(request.caller.credential.id, 'file_upload', key) : randomUUID();
          const reused = coreProblem('core.idempotency-key-reused', 'This Idempotency-Key was used for another file.');
          return receive(request.caller, fileId, request, reused);
        },
      }),
      defineRoute({
        method: 'get',
        path: PAGE_PATH,
        operationId: 'file_upload_page',
        tag: 'files',
        summary: 'The page behind an upload link.',
        accepts: 'anyone',
        query: linkQuery,
        response: { status: 200, contentType: 'text/html' },
        async handle({ query, req, res }) {
          const refusal = await unusedLink(query.token, req.ip).then(() => undefined, toProblem);
          sendPage(res, refusal?.status ?? 200, refusal ? closedUploadPage(refusal) : UPLOAD_PAGE);
        },
      }),
      defineRoute({
        ...takesFile,
        path: PAGE_PATH,
        operationId: 'file_upload_by_link',
        summary: 'Delivers the one file of an upload link.',
        accepts: 'anyone',
        query: linkQuery.extend(named.shape),
        async handle(request) {
          const { caller, fileId } = await unusedLink(request.query.token, request.req.ip);
          return receive(caller, fileId, request, linkUsed());
        },
      }),
    ],
  };
}
