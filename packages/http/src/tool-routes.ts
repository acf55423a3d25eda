import { BEHAVIORS, coreProblem, defineRoute, isRecord, pageOf, type Core, type Route, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import type { ReadJson } from './json-body.ts';
import { callOf, surfaceOf } from './request.ts';
import { readQuery } from './route-handler.ts';

/** The pipeline makes the checks, so that every refusal is recorded under the tool's name. */
const viaPipeline = { accepts: ['session', 'oidc'], beforePasswordChange: true } as const;

export const takesBody = (method: string): boolean => method !== 'get' && method !== 'delete';

/** The tool's resource route, if it declares one. */
export function resourceRoute({ tools }: Core, readJson: ReadJson, tool: Tool): Route[] {
  if (!tool.route) return [];
  const { method, path, status = 200 } = tool.route;
  const route = defineRoute({
    ...viaPipeline,
    method,
    path: `/api/v1${path}`,
    operationId: tool.name,
    tag: tool.toolset,
    summary: tool.description,
    response: { status },
    async handle({ caller, req, res }) {
      const given = takesBody(method)
        ? await readJson(req, res, tool.maxInputBytes)
        : readQuery(req, tool.schemas.input);
      if (!isRecord(given)) throw coreProblem('core.validation-failed', 'The body must be a JSON object.');
      return tools.call(callOf(req, caller, tool.name, { ...given, ...req.params }));
    },
  });
  return [route];
}

const jsonSchema = z.record(z.string(), z.unknown());

/** The routes that reach any tool by its name. */
export function toolRoutes({ tools }: Core, readJson: ReadJson): Route[] {
  return [
    defineRoute({
      method: 'get',
      path: '/api/v1/tools',
      operationId: 'listTools',
      tag: 'tools',
      summary: 'Lists the tools that you may call.',
      accepts: viaPipeline.accepts,
      response: {
        status: 200,
        schema: pageOf(
          z.object({
            name: z.string(),
            description: z.string(),
            toolset: z.string(),
            authorities: z.array(z.string()),
            behavior: z.enum(BEHAVIORS),
            inputSchema: jsonSchema,
            outputSchema: jsonSchema,
          }),
        ),
      },
      async handle({ caller, req }) {
        const items = (await tools.offered(caller, surfaceOf(req))).map(
          ({ name, description, toolset, authorities, behavior, schemas }) => ({
            name,
            description,
            toolset,
            authorities,
            behavior,
            inputSchema: schemas.input,
            outputSchema: schemas.output,
          }),
        );
        return { items, nextCursor: null };
      },
    }),

    defineRoute({
      ...viaPipeline,
      method: 'post',
      path: '/api/v1/tools/{name}',
      operationId: 'callTool',
      tag: 'tools',
      summary: 'Calls any tool with its input, and answers with its output.',
      params: z.object({ name: z.string() }),
      rawBody: 'application/json',
      response: { status: 200, schema: z.looseObject({}) },
      async handle({ caller, params: { name }, req, res }) {
        const input = await readJson(req, res, (await tools.find(caller, name))?.maxInputBytes);
        return tools.call(callOf(req, caller, name, input));
      },
    }),
  ];
}
