import { isRecord, type Behavior } from '@bpms/kernel';
import { parse } from 'yaml';
import { NotUsable, toolCollector, type Definition, type Parameter, type UpstreamTool } from '../definition.ts';
import { isReservedHeader } from '../http.ts';
import { problem } from '../problems.ts';
import { follow, inlineSchema } from '../schema/inline.ts';
import { plainText } from '../schema/plain-text.ts';
import { BODY, FORM, isJsonType, QUERY_STYLES } from './request.ts';

type Node = Record<string, unknown>;

const METHODS: Record<string, Behavior> = {
  get: 'read-only',
  head: 'read-only',
  post: 'mutating',
  put: 'mutating',
  patch: 'mutating',
  delete: 'destructive',
};

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** YAML may have read a name or a version as a number. */
const textOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value));

function parseDocument(text: string): Node {
  let document: unknown;
  try {
    // trimStart also takes a byte order mark.
    document = text.trimStart().startsWith('{') ? JSON.parse(text.trimStart()) : parse(text, { merge: true });
  } catch (error) {
    const [reason = ''] = (error as Error).message.split(/:?\n/, 1);
    throw problem('mount.bad-definitions', `The document is neither JSON nor YAML: ${plainText(reason, 200)}`);
  }
  if (isRecord(document) && /^3(\.|$)/.test(textOf(document.openapi))) return document;
  const advice =
    isRecord(document) && 'swagger' in document
      ? 'Convert a Swagger 2 document first.'
      : 'It has no "openapi" field with such a version.';
  throw problem('mount.bad-definitions', `The document is not OpenAPI 3. ${advice}`);
}

/** Undefined for a parameter that is left out of the tool. */
function styleOf({ name, in: place, style, content }: Node): string | undefined {
  if (place === 'header' && !/^[\w-]{1,64}$/.test(textOf(name))) return undefined;
  if (place !== 'query' && place !== 'path' && place !== 'header') return undefined;
  if (content) return 'json';
  if (place === 'query') return QUERY_STYLES.find((known) => known === (style ?? 'form'));
  return (style ?? 'simple') === 'simple' ? 'simple' : undefined;
}

function readOperation(
  document: Node,
  { method, path, item }: { method: string; path: string; item: Node },
): Omit<Definition, 'name' | 'fingerprint'> {
  const operation = follow(document, item[method]);
  if (!/^\/[^?#\\]{0,2000}$/.test(path)) throw new NotUsable('Its path is not a plain path.');
  const properties = new Map<string, unknown>();
  const required: string[] = [];
  const described = (schema: unknown, { description }: Node): unknown =>
    isRecord(schema) && description ? { ...schema, description } : (schema ?? {});

  const { content, ...body } = follow(document, operation.requestBody);
  const bodies = isRecord(content) && method !== 'get' && method !== 'head' ? content : {};
  const types = Object.keys(bodies).filter((type) => /^[ -~]{1,100}$/.test(type));
  const offered = types.find(isJsonType) ?? [FORM, 'text/plain', '*/*'].find((type) => types.includes(type));
  if (types.length > 0 && !offered) throw new NotUsable('Its body is neither JSON, a form nor plain text.');
  if (offered) properties.set(BODY, described(follow(document, bodies[offered]).schema, body));
  if (offered && body.required === true) required.push(BODY);

  const given = [...listOf(item.parameters), ...listOf(operation.parameters)].map((one) => follow(document, one));
  const parameters: Parameter[] = [];
  for (const parameter of new Map(given.map((one) => [`${textOf(one.in)} ${textOf(one.name)}`, one])).values()) {
    const [name, place, style] = [textOf(parameter.name), parameter.in as Parameter['in'], styleOf(parameter)];
    const isRequired = parameter.required === true || place === 'path';
    if (place === 'header' && isReservedHeader(name)) continue;
    if (!style && isRequired)
      throw new NotUsable('It needs a cookie, or a parameter in a style that is not supported.');
    if (!style) continue;
    const argument = properties.has(name) ? `${place}_${name}` : name;
    const [media] = Object.values(follow(document, parameter.content));
    properties.set(argument, described(parameter.schema ?? follow(document, media).schema, parameter));
    if (isRequired) required.push(argument);
    parameters.push({ argument, name, in: place, style, explode: (parameter.explode ?? style === 'form') === true });
  }
  const isFilled = (name: string): boolean => parameters.some((one) => one.in === 'path' && one.name === name);
  if (![...path.matchAll(/\{([^{}]*)\}/g)].every(([, name]) => isFilled(name!)))
    throw new NotUsable('Its path has a part that no parameter fills.');

  const input = { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
  const texts = [operation.summary, operation.description].filter((text) => typeof text === 'string');
  return {
    description: texts.join(': '),
    schema: inlineSchema(document, input),
    suggestedBehavior: METHODS[method]!,
    operation: {
      method: method.toUpperCase(),
      path,
      parameters,
      bodyType: offered?.includes('*') ? 'application/json' : offered,
    },
  };
}

/** The operations of an OpenAPI 3 document. Its `servers` are ignored: every request goes to the mount's URL. */
export function readDocument(text: string, only?: readonly string[]): UpstreamTool[] {
  const document = parseDocument(text);
  const collector = toolCollector(only);
  for (const [path, given] of Object.entries(isRecord(document.paths) ? document.paths : {})) {
    let item: Node;
    try {
      item = follow(document, given);
    } catch {
      continue;
    }
    for (const method of Object.keys(METHODS).filter((key) => isRecord(item[key]))) {
      const { operationId } = item[method] as Node;
      const name = typeof operationId === 'string' ? operationId : `${method} ${path}`.match(/[a-z0-9]+/gi)!.join('_');
      collector.add(name, () => readOperation(document, { method, path, item }));
    }
  }
  return collector.tools();
}
