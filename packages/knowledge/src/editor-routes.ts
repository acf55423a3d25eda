import { callOf } from '@bpms/http';
import { defineRoute, isProblem, MAX_PAGE, type Core, type Page, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { knowledgeProblem } from './problems.ts';
import { chunkList, fileRow, hitRow, kind, sourceRow } from './schemas.ts';
import { MAX_ADRS } from './search/read-tools.ts';

const HITS = 20;
const FILES = 200;

interface EditorCall<Query> {
  name: string;
  summary: string;
  query: z.ZodType<Query>;
  schema: z.ZodType;
  /** The tool that serves it, and its input. */
  toCall(query: Query): [tool: string, input: object];
}

const text = z
  .string()
  .trim()
  .optional()
  .transform((value) => value || undefined);

/** The five calls of the BPMN editor's Knowledge tab. Each is a tool's call, checked and audited by the pipeline. */
export function editorRoutes({ tools }: Core): Route[] {
  function route<Query>({ name, summary, query, schema, toCall }: EditorCall<Query>): Route {
    return defineRoute({
      method: 'get',
      path: `/api/ai/knowledge/${name}`,
      operationId: `knowledge_${name}`,
      tag: 'knowledge',
      summary,
      accepts: ['session', 'oidc', 'anonymous'],
      query,
      response: { status: 200, schema },
      errorBody: ({ code, message }) => ({ code, message }),
      async handle({ caller, query: given, req }) {
        try {
          const output = await tools.call(callOf(req, caller, ...toCall(given), 'assistant'));
          return schema instanceof z.ZodArray ? (output as Page<unknown>).items : output;
        } catch (error) {
          // The editor hides its tab on a 404, which suits someone without the authority and a tool that is off.
          if (!isProblem(error) || error.status !== 403) throw error;
          throw knowledgeProblem('knowledge.not-found', 'The knowledge index is not available to you.');
        }
      },
    });
  }

  return [
    route({
      name: 'sources',
      summary: 'Lists the repositories that you may read.',
      query: z.object({}),
      schema: z.array(sourceRow),
      toCall: () => ['knowledge_source_list', {}],
    }),
    route({
      name: 'search',
      summary: 'Searches, best hit first.',
      query: z.object({ q: text, project: text, kind: z.array(kind).optional() }),
      schema: z.array(hitRow),
      toCall: ({ q = '', project, kind: kinds }) => ['knowledge_search', { query: q, project, kinds, limit: HITS }],
    }),
    route({
      name: 'files',
      summary: 'Lists the indexed files.',
      query: z.object({ project: text, repo: text, cursor: text }),
      schema: z.object({ items: z.array(fileRow), nextCursor: z.string().nullable() }),
      toCall: (query) => ['knowledge_file_list', { ...query, limit: FILES }],
    }),
    route({
      name: 'chunks',
      summary: "Lists a file's chunks.",
      query: z.object({ repo: z.string(), path: z.string() }),
      schema: chunkList,
      toCall: (query) => ['knowledge_chunk_list', { ...query, limit: MAX_PAGE }],
    }),
    route({
      name: 'adrs',
      summary: 'Lists or searches the architecture decision records.',
      query: z.object({ project: text, q: text }),
      schema: z.array(hitRow),
      toCall: ({ project, q }) =>
        q
          ? ['knowledge_search', { query: q, project, kinds: ['adr'], limit: HITS }]
          : ['knowledge_adr_list', { project, limit: MAX_ADRS }],
    }),
  ];
}
