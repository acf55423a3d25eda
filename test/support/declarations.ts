import { assemble } from '@bpms/assembly';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import {
  createSettings,
  publishedSchema,
  type CredentialKind,
  type HttpMethod,
  type Route,
  type Tool,
} from '@bpms/kernel';
import type { Json } from './client.ts';

/** A route or a tool, with its path, query and body as one input. */
export interface Declared {
  /** A tool's name, or a route's method and path. */
  name: string;
  /** Its toolset or tag. */
  group: string;
  method: HttpMethod;
  path: string;
  accepts: readonly CredentialKind[] | 'anyone';
  authorities: readonly string[];
  beforePasswordChange?: boolean;
  reads: boolean;
  takesJson: boolean;
  input: Json;
  inQuery(field: string): boolean;
  tool?: Tool;
}

/** Fields of a body that its route leaves to another protocol's own schema. */
const UNDECLARED = { assistantAgent: { threadId: { type: 'string' }, runId: { type: 'string' } } };

function fromRoute(route: Route): Declared {
  const [params, query, body] = [route.params, route.query, route.body].map((schema): Json =>
    schema ? publishedSchema(schema, 'input') : {},
  );
  const more = UNDECLARED[route.operationId] ?? {};
  return {
    ...route,
    name: `${route.method.toUpperCase()} ${route.path}`,
    group: route.tag,
    authorities: route.authorities ?? [],
    reads: route.method === 'get',
    takesJson: route.body !== undefined,
    input: {
      properties: { ...params.properties, ...query.properties, ...body.properties, ...more },
      required: [params, query, body].flatMap(({ required }) => required ?? []).concat(Object.keys(more)),
    },
    inQuery: (field) => field in (query.properties ?? {}),
  };
}

function fromTool(tool: Tool): Declared {
  const { method, path } = tool.route ?? { method: 'post', path: `/tools/${tool.name}` };
  return {
    ...tool,
    group: tool.toolset,
    method,
    path: `/api/v1${path}`,
    accepts: ['session', 'oidc'],
    reads: tool.behavior === 'read-only',
    takesJson: method !== 'get' && method !== 'delete',
    input: tool.schemas.input,
    inQuery: () => method === 'get' || method === 'delete',
    tool,
  };
}

/** What the features of this checkout declare, read from a copy of the product that is never started. */
export async function readDeclarations() {
  const ports = await temporaryPorts();
  try {
    const features = assemble(ports, createSettings({}), silentLogger).registry.features();
    return {
      calls: features.flatMap(({ routes = [], tools = [] }) => [...routes.map(fromRoute), ...tools.map(fromTool)]),
      operatorAuthorities: features.flatMap(({ operatorAuthorities = [] }) => operatorAuthorities),
    };
  } finally {
    await ports.close();
  }
}
