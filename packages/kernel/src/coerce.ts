import type { JsonSchema } from './json-schema.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** For a schema that allows null and one other thing, that thing. */
function withoutNull(schema: JsonSchema): JsonSchema | undefined {
  const branches = Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : schema.anyOf;
  if (branches?.length !== 2) return undefined;
  const others = branches.filter(({ type }) => type !== 'null');
  return others.length === 1 ? others[0] : undefined;
}

/**
 * Converts values that arrive in the wrong JSON type, as query strings, models and MCP clients send them, where that
 * loses nothing. Anything else is left for validation to refuse.
 */
export function coerceInput(schema: JsonSchema | boolean | undefined, value: unknown): unknown {
  if (typeof schema !== 'object') return value;
  const { type, properties, required, items } = schema;
  const text = typeof value === 'string' ? value : undefined;

  const other = withoutNull(schema);
  if (other) return text === 'null' && other.type !== 'string' ? null : coerceInput(other, value);
  if (type === 'string') return Number.isSafeInteger(value) ? String(value) : value;
  if (type === 'number' || type === 'integer') return text && String(Number(text)) === text ? Number(text) : value;
  if (type === 'boolean') return text && /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : value;
  if (type === 'array' && value != null && !Array.isArray(items)) {
    const parsed = text?.trimStart().startsWith('[') ? parseJson(text) : value;
    return (Array.isArray(parsed) ? parsed : [parsed]).map((item) => coerceInput(items, item));
  }
  const object = type === 'object' && text !== undefined ? parseJson(text) : value;
  if (!isRecord(object) || !properties) return isRecord(object) ? object : value;

  const entries = Object.entries(object).flatMap(([key, item]): [string, unknown][] => {
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    // Null stands for "left out" unless the field gives null a meaning of its own.
    const isOmission =
      item === null && typeof property === 'object' && typeof property.type === 'string' && !required?.includes(key);
    return isOmission ? [] : [[key, coerceInput(property, item)]];
  });
  return Object.fromEntries(entries);
}

/** Whether the value nests more than `levels` deep. */
export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}
