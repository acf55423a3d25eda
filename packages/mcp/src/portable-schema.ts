import { isRecord, type JsonSchema } from '@bpms/kernel';

const SUBSCHEMAS = ['items', 'additionalProperties', 'anyOf', 'oneOf', 'allOf', 'prefixItems', 'not'];
const SCHEMA_MAPS = ['properties', '$defs', 'definitions'];

function rewrite(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(rewrite);
  if (!isRecord(node)) return node;
  const schema = { ...node };
  for (const keyword of SUBSCHEMAS) if (keyword in schema) schema[keyword] = rewrite(schema[keyword]);
  for (const keyword of SCHEMA_MAPS) {
    const named = schema[keyword];
    if (isRecord(named))
      schema[keyword] = Object.fromEntries(Object.entries(named).map(([name, item]) => [name, rewrite(item)]));
  }
  const { type, description, ...rest } = schema;
  if (!Array.isArray(type)) return schema;
  return {
    ...(description !== undefined && { description }),
    anyOf: type.map((one: unknown) => (one === 'null' && !rest.enum ? { type: one } : { ...rest, type: one })),
  };
}

/** The same schema with each list of types spelt as `anyOf`. Some clients drop a whole server over one such list. */
export function portable(schema: JsonSchema): JsonSchema {
  return rewrite(schema) as JsonSchema;
}
