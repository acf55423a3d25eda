import { unescape } from 'node:querystring';
import { isRecord, nestsDeeperThan, type JsonSchema } from '@bpms/kernel';
import { NotUsable } from '../definition.ts';
import { plainText } from './plain-text.ts';

const LEVELS = [16, 8, 5, 3];
const MAX_CHARS = 128_000;
const NODE_CHARS = 30;
const DESCRIPTION_CHARS = 500;
const MAX_HOPS = 16;
const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems', 'minProperties', 'maxProperties'];

type Node = Record<string, unknown>;

class TooLarge extends Error {}

function pointedAt(root: unknown, ref: string): unknown {
  if (ref !== '#' && !ref.startsWith('#/')) throw new NotUsable('It refers to something outside its document.');
  return ref
    .split('/')
    .slice(1)
    .reduce((node, part) => {
      const key = unescape(part).replaceAll('~1', '/').replaceAll('~0', '~');
      if (typeof node === 'object' && node !== null && Object.hasOwn(node, key)) return (node as Node)[key];
      throw new NotUsable('It refers to a part that its document lacks.');
    }, root);
}

/** Follows `$ref` within the document. Nothing is ever fetched or read for a reference. */
export function follow(root: unknown, start: unknown): Node {
  let node = start;
  for (let hops = 0; isRecord(node) && typeof node.$ref === 'string'; hops++) {
    if (hops === MAX_HOPS) throw new NotUsable('Its references go round in a circle.');
    node = pointedAt(root, node.$ref);
  }
  return isRecord(node) ? node : {};
}

/** The keywords that hold no schema, spelt as in JSON Schema 2020-12. Malformed ones are dropped. */
function plainKeywords(node: Node): Node {
  const kept: Node = {};
  const types = [node.type].flat().filter((type) => TYPES.includes(type as string));
  if (types.length > 0 && node.nullable === true) types.push('null');
  if (types.length > 0) kept.type = types.length > 1 ? [...new Set(types)] : types[0];
  if (typeof node.description === 'string') kept.description = plainText(node.description, DESCRIPTION_CHARS);
  for (const key of BOUNDS) if (Number.isFinite(node[key])) kept[key] = node[key];
  if (node.exclusiveMinimum === true && 'minimum' in kept) kept.exclusiveMinimum = kept.minimum;
  if (node.exclusiveMaximum === true && 'maximum' in kept) kept.exclusiveMaximum = kept.maximum;
  for (const key of COUNTS) if (Number.isSafeInteger(node[key]) && Number(node[key]) >= 0) kept[key] = node[key];
  if (Number.isSafeInteger(node.multipleOf) && Number(node.multipleOf) > 0) kept.multipleOf = node.multipleOf;
  if (typeof node.pattern === 'string' && node.pattern.length <= 500) kept.pattern = node.pattern;
  if (typeof node.format === 'string' && /^[\w-]{1,32}$/.test(node.format)) kept.format = node.format;
  const values: unknown = 'const' in node ? [node.const] : node.enum;
  if (Array.isArray(values) && values.length > 0 && !nestsDeeperThan(3, values))
    kept.enum = node.nullable === true ? [...new Set([...(values as unknown[]), null])] : values;
  if (node.default != null && typeof node.default !== 'object') kept.default = node.default;
  return kept;
}

function inlineTo(maxLevels: number, root: unknown, start: unknown): unknown {
  let chars = 0;

  function spend(amount: number): void {
    if ((chars += amount) > MAX_CHARS) throw new TooLarge();
  }

  function walk(given: unknown, above: readonly Node[]): unknown {
    spend(NODE_CHARS);
    if (given === false) return given;
    const target = follow(root, given);
    const node = isRecord(given) ? { ...target, ...given } : target;
    const schema = plainKeywords(node);
    spend(JSON.stringify(schema).length);
    if (above.length >= maxLevels || above.includes(target)) return schema;

    const child = (item: unknown): unknown => walk(item, [...above, target]);
    const isList = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0;
    const fields = Object.entries(isRecord(node.properties) ? node.properties : {});
    for (const [name] of fields) spend(name.length);
    // A field that only the server writes has no place in a request.
    const readOnly = new Set(fields.flatMap(([name, field]) => (follow(root, field).readOnly === true ? [name] : [])));
    if (isRecord(node.properties))
      schema.properties = Object.fromEntries(
        fields.filter(([name]) => !readOnly.has(name)).map(([name, field]) => [name, child(field)]),
      );
    if (isList(node.required)) {
      schema.required = [...new Set(node.required.filter((name) => typeof name === 'string' && !readOnly.has(name)))];
      spend(JSON.stringify(schema.required).length);
    }
    if ('additionalProperties' in node && !node.patternProperties)
      schema.additionalProperties = child(node.additionalProperties);
    const [tuple, rest] = Array.isArray(node.items)
      ? [node.items, node.additionalItems]
      : [node.prefixItems, node.items];
    if (isList(tuple)) schema.prefixItems = tuple.map(child);
    if (rest !== undefined) schema.items = child(rest);
    for (const key of ['allOf', 'anyOf']) if (isList(node[key])) schema[key] = node[key].map(child);
    // Forms that differ only in what is dropped here would both match, so "exactly one" is left to the upstream.
    if (isList(node.oneOf)) schema.anyOf ??= node.oneOf.map(child);
    return schema;
  }

  return walk(start, []);
}

/**
 * An untrusted schema with its references written out and only known keywords kept. A part that is recursive or too
 * deep is left open, for the upstream to check.
 */
export function inlineSchema(root: unknown, schema: unknown): JsonSchema {
  for (const levels of LEVELS) {
    try {
      const inlined = inlineTo(levels, root, schema);
      return isRecord(inlined) ? inlined : {};
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
  throw new NotUsable(`Its input schema is larger than ${MAX_CHARS} characters.`);
}
