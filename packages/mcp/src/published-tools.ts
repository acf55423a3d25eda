import { coreProblem, type JsonSchema, type Tool, type Tools } from '@bpms/kernel';
import type { Tool as McpTool } from '@modelcontextprotocol/server';
import type { Connection } from './connection.ts';
import { portable } from './portable-schema.ts';

const AWAITING: Record<string, JsonSchema> = {
  status: { type: 'string', enum: ['confirmation-required'] },
  confirmationId: { type: 'string', description: 'If the call awaits approval. confirmation_get has the outcome.' },
  url: { type: 'string', description: 'If the call awaits approval: the page to give to the user.' },
};

/** Strict clients validate every result, and accept no union at the root, so the two shapes are merged into one. */
function orAwaiting({ properties = {}, required = [], ...schema }: JsonSchema): JsonSchema {
  const merged = Object.entries(AWAITING).map(([name, awaiting]): [string, JsonSchema] => {
    const own = properties[name];
    if (typeof own !== 'object') return [name, awaiting];
    if (own.enum && awaiting.enum) return [name, { ...own, enum: [...own.enum, ...awaiting.enum] }];
    return [name, { anyOf: [own, awaiting] }];
  });
  return {
    ...schema,
    properties: { ...properties, ...Object.fromEntries(merged) },
    required: required.filter((name) => name in AWAITING),
  };
}

const published = new WeakMap<Tool, McpTool>();

function publish(tool: Tool, isOwn: boolean): McpTool {
  const { name, description, toolset, authorities, behavior, schemas } = tool;
  // A result may carry more than its schema names: a notice on a cut page, or the report of an ended task.
  const { additionalProperties, ...output } = schemas.output;
  const words = name.replaceAll('_', ' ');
  return {
    name,
    title: words.charAt(0).toUpperCase() + words.slice(1),
    description,
    inputSchema: portable(schemas.input) as McpTool['inputSchema'],
    outputSchema: portable(behavior === 'destructive' ? orAwaiting(output) : output) as McpTool['outputSchema'],
    annotations: {
      readOnlyHint: behavior === 'read-only',
      destructiveHint: behavior === 'destructive',
      openWorldHint: !isOwn,
    },
    _meta: { 'bpms/toolset': toolset, 'bpms/authorities': authorities, 'bpms/behavior': behavior },
  };
}

/** The tools that this connection may call, in the protocol's shape. */
export async function listTools(tools: Tools, { caller, scope }: Connection): Promise<McpTool[]> {
  if (scope?.toolsets) {
    const known = new Set([...tools.all(), ...(await tools.offered(caller, 'mcp'))].map(({ toolset }) => toolset));
    if (!scope.toolsets.every((toolset) => known.has(toolset)))
      throw coreProblem('core.validation-failed', `toolsets: Choose from ${[...known].sort().join(', ')}.`);
  }
  return (await tools.offered(caller, 'mcp', scope)).map((tool) => {
    const described = published.get(tool) ?? publish(tool, tools.all().includes(tool));
    published.set(tool, described);
    return described;
  });
}
