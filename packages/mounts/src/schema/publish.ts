import { isRecord, type JsonSchema } from '@bpms/kernel';
import { plainText } from './plain-text.ts';

const TARGET_CHARS = 8000;
const MAX_ENUM_CHARS = 2000;
/** Levels of nesting and characters of description, from the fullest form to the barest. */
const FORMS = [
  [8, 500],
  [5, 160],
  [4, 60],
  [3, 0],
  [1, 0],
] as const;

/** Gemini has the narrowest rule for the names of fields. */
const isPortable = (name: string): boolean => /^[a-zA-Z_]\w{0,63}$/.test(name);

const objectsOf = (schemas: unknown): JsonSchema[] => (Array.isArray(schemas) ? schemas.filter(isRecord) : []);

/** `allOf` as one schema. */
function merged({ allOf, ...own }: JsonSchema): JsonSchema {
  return objectsOf(allOf)
    .map(merged)
    .reduce((all, part) => {
      const properties = (part.properties ?? all.properties) && { ...part.properties, ...all.properties };
      const required = [...new Set([...(part.required ?? []), ...(all.required ?? [])])];
      return { ...part, ...all, ...(properties && { properties, required }) };
    }, own);
}

function simplify(given: unknown, levels: number, descriptionChars: number): JsonSchema {
  const { description, properties, required, additionalProperties, items, prefixItems, anyOf, pattern, ...rest } =
    merged(isRecord(given) ? given : {});
  const child = (schema: unknown): JsonSchema => simplify(schema, levels - 1, descriptionChars);
  const schema: JsonSchema = rest;
  if (description && descriptionChars > 0) schema.description = plainText(description, descriptionChars);
  if (JSON.stringify(schema.enum ?? []).length > MAX_ENUM_CHARS) delete schema.enum;
  if (properties) schema.type ??= 'object';
  if (items ?? prefixItems) schema.type ??= 'array';
  // OpenAI refuses an array that does not say what it holds.
  if ([schema.type].flat().includes('array')) schema.items = prefixItems ? {} : child(items);
  if (levels <= 0) return schema;
  if (anyOf) schema.anyOf = objectsOf(anyOf).map(child);
  const fields = Object.entries(properties ?? {}).filter(([, field]) => field !== false);
  // Only arguments are respelt. A field within one keeps its name, which the description then gives.
  const others = fields.map(([name]) => name).filter((name) => !isPortable(name));
  if (others.length > 0)
    schema.description = `${schema.description ?? ''} Also has ${plainText(JSON.stringify(others), 500)}.`.trim();
  if (properties) {
    schema.properties = Object.fromEntries(
      fields.filter(([name]) => isPortable(name)).map(([name, field]) => [name, child(field)]),
    );
    const needed = required?.filter((name) => Object.hasOwn(schema.properties!, name));
    if (needed?.length) schema.required = needed;
  }
  if (additionalProperties === false) schema.additionalProperties = others.length > 0;
  else if (additionalProperties) schema.additionalProperties = child(additionalProperties);
  return schema;
}

/** Providers take only a plain object at the root, so the fields of its alternatives become optional fields. */
function rootObject(schema: JsonSchema): JsonSchema {
  const { anyOf, properties, required, additionalProperties } = merged(schema);
  const alternatives = objectsOf(anyOf).flatMap((part) => Object.entries(merged(part).properties ?? {}));
  const fields = new Map<string, unknown[]>();
  for (const [name, field] of alternatives) fields.set(name, [...(fields.get(name) ?? []), field]);
  const optional = [...fields].map(([name, forms]) => [name, forms.length > 1 ? { anyOf: forms } : forms[0]]);
  return {
    type: 'object',
    properties: { ...Object.fromEntries(optional), ...properties },
    required,
    additionalProperties,
  };
}

function portableNames(names: readonly string[]): Map<string, string> {
  const taken = new Set(names);
  return new Map(
    names.map((name) => {
      if (isPortable(name)) return [name, name];
      const stem = name
        .replace(/\W/g, '_')
        .replace(/^(?=\d|$)/, '_')
        .slice(0, 58);
      const portable = taken.has(stem) ? `${stem}_${taken.size}` : stem;
      taken.add(portable);
      return [name, portable];
    }),
  );
}

export interface PublishedInput {
  schema: JsonSchema;
  /** The upstream's name of each argument. */
  upstreamNames: ReadonlyMap<string, string>;
}

/** An inlined schema as every provider and MCP client takes it, made barer until it is small. */
export function publishInput(inlined: JsonSchema): PublishedInput {
  const { properties = {}, required = [], ...root } = rootObject(inlined);
  const names = portableNames(Object.keys(properties));
  const renamed: JsonSchema = {
    ...root,
    properties: Object.fromEntries([...names].map(([name, portable]) => [portable, properties[name]!])),
    required: required.map((name) => names.get(name) ?? name),
  };
  let schema = renamed;
  for (const [levels, descriptionChars] of FORMS) {
    schema = simplify(renamed, levels, descriptionChars);
    if (JSON.stringify(schema).length <= TARGET_CHARS) break;
  }
  return { schema, upstreamNames: new Map([...names].map(([name, portable]) => [portable, name])) };
}
