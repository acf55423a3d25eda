import { publishedSchema, type JsonSchema, type Route, type Tool } from '@bpms/kernel';
import type { z } from 'zod';
import { takesBody } from './tool-routes.ts';

/** A route or a tool, as the document needs it. */
interface Operation extends Pick<Route, 'method' | 'path' | 'operationId' | 'tag' | 'summary' | 'authorities'> {
  isPublic?: boolean;
  takesKey?: boolean;
  params?: JsonSchema;
  query?: JsonSchema;
  body?: { contentType: string; schema?: JsonSchema };
  response: { status: number; contentType?: string | readonly string[]; schema?: JsonSchema };
}

const JSON_TYPE = 'application/json';
const problemSchema = {
  type: 'object',
  required: ['status', 'code', 'detail'],
  properties: {
    status: { type: 'integer' },
    code: { type: 'string' },
    detail: { type: 'string' },
    retryAfterSeconds: { type: 'integer' },
  },
};
const idempotencyKey = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'A repeat with the same key has no second effect.',
  schema: { type: 'string', maxLength: 255 },
};

function fromRoute(route: Route): Operation {
  const input = (schema?: z.ZodType): JsonSchema | undefined => schema && publishedSchema(schema, 'input');
  const { body, rawBody, response } = route;
  const rawSchema: JsonSchema | undefined = rawBody === JSON_TYPE ? { type: 'object' } : undefined;
  return {
    ...route,
    isPublic: route.accepts === 'anyone',
    params: input(route.params),
    query: input(route.query),
    body: (body ?? rawBody) ? { contentType: rawBody ?? JSON_TYPE, schema: input(body) ?? rawSchema } : undefined,
    response: { ...response, schema: response.schema && publishedSchema(response.schema, 'output') },
  };
}

function pick(schema: JsonSchema, keep: (name: string) => boolean): JsonSchema {
  const properties = Object.fromEntries(Object.entries(schema.properties ?? {}).filter(([name]) => keep(name)));
  return { ...schema, properties, required: schema.required?.filter(keep) };
}

/** A tool with no resource route is documented under its name. */
function fromTool({ name, toolset, description, authorities, behavior, schemas, route }: Tool): Operation {
  const { method, path, status = 200 } = route ?? { method: 'post', path: `/tools/${name}` };
  const inPath = (field: string): boolean => path.includes(`{${field}}`);
  const rest = pick(schemas.input, (field) => !inPath(field));
  return {
    method,
    path: `/api/v1${path}`,
    operationId: name,
    tag: toolset,
    summary: description,
    authorities,
    takesKey: behavior !== 'read-only',
    params: pick(schemas.input, inPath),
    ...(takesBody(method) ? { body: { contentType: JSON_TYPE, schema: rest } } : { query: rest }),
    response: { status, schema: schemas.output },
  };
}

function parameters(place: 'path' | 'query', { properties = {}, required = [] }: JsonSchema = {}): object[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema,
  }));
}

function describe({
  operationId,
  tag,
  summary,
  authorities,
  isPublic,
  takesKey,
  params,
  query,
  body,
  response,
}: Operation): object {
  const types = [response.contentType ?? JSON_TYPE].flat();
  const content = Object.fromEntries(types.map((type) => [type, { schema: response.schema }]));
  const hasContent = response.status !== 204 && response.status < 300;
  return {
    operationId,
    tags: [tag],
    summary,
    'x-authorities': authorities,
    security: isPublic ? [] : undefined,
    parameters: [...parameters('path', params), ...parameters('query', query), ...(takesKey ? [idempotencyKey] : [])],
    requestBody: body && {
      required: !!body.schema?.required?.length,
      content: { [body.contentType]: { schema: body.schema } },
    },
    responses: {
      [response.status]: { description: 'Success.', content: hasContent ? content : undefined },
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

/** The document of every route and tool under the prefix. */
export function openApiDocument(
  title: string,
  prefix: string,
  routes: readonly Route[],
  tools: readonly Tool[],
): object {
  const operations = [
    ...routes.map(fromRoute),
    ...tools.filter((tool) => tool.surfaces?.includes('rest') ?? true).map(fromTool),
  ];
  const paths: Record<string, Record<string, object>> = {};
  for (const operation of operations) {
    if (operation.path.startsWith(`${prefix}/`)) (paths[operation.path] ??= {})[operation.method] = describe(operation);
  }
  return {
    openapi: '3.1.0',
    info: { title, version: '1' },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      responses: {
        Problem: { description: 'A problem.', content: { 'application/problem+json': { schema: problemSchema } } },
      },
    },
  };
}
