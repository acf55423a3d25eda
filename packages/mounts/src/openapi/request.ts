import type { OutboundRequest } from '@bpms/egress';
import { coreProblem, isRecord } from '@bpms/kernel';
import type { Operation, Parameter } from '../definition.ts';

export const BODY = 'body';
export const FORM = 'application/x-www-form-urlencoded';
const SEPARATORS: Record<string, string> = { form: ',', spaceDelimited: '%20', pipeDelimited: '%7C', deepObject: ',' };
export const QUERY_STYLES = Object.keys(SEPARATORS);

export const isJsonType = (type: string): boolean => /^application\/([\w.*-]+\+)?json\b/i.test(type);

const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
/** The round trip replaces half a surrogate pair, which cannot be encoded. */
const encode = (value: unknown): string => encodeURIComponent(Buffer.from(asText(value)).toString());

function joined({ style, explode }: Pick<Parameter, 'style' | 'explode'>, value: unknown, escape = encode): string {
  if (style === 'json') return escape(JSON.stringify(value));
  const parts = isRecord(value)
    ? Object.entries(value).map((pair) => pair.map((part) => escape(part)).join(explode ? '=' : ','))
    : [value].flat().map((part) => escape(part));
  return parts.join(SEPARATORS[style] ?? ',');
}

function queryPairs(parameter: Pick<Parameter, 'name' | 'style' | 'explode'>, value: unknown): string[] {
  const { name, style, explode } = parameter;
  const pair = (key: string, item: unknown): string => `${encode(key)}=${encode(item)}`;
  if (value == null) return [];
  if (isRecord(value) && style === 'deepObject')
    return Object.entries(value).map(([key, item]) => pair(`${name}[${key}]`, item));
  if (!explode || style === 'json') return [`${encode(name)}=${joined(parameter, value)}`];
  return isRecord(value)
    ? Object.entries(value).map(([key, item]) => pair(key, item))
    : [value].flat().map((item) => pair(name, item));
}

function bodyOf(type: string, value: unknown): string {
  if (isJsonType(type)) return JSON.stringify(value);
  if (type !== FORM || !isRecord(value)) return asText(value);
  return Object.entries(value)
    .flatMap(([name, item]) => queryPairs({ name, style: 'form', explode: !isRecord(item) }, item))
    .join('&');
}

/** The request for valid arguments. Whatever they hold, it goes to this operation's path under the base. */
export function buildRequest(base: string, operation: Operation, input: Record<string, unknown>): OutboundRequest {
  const { method, parameters, bodyType } = operation;
  const valueOf = ({ argument }: Parameter): unknown => (Object.hasOwn(input, argument) ? input[argument] : undefined);
  const placed = (place: Parameter['in']): Parameter[] => parameters.filter((one) => one.in === place);

  const path = operation.path.replace(/\{([^{}]*)\}/g, (_, name) => {
    const parameter = placed('path').find((one) => one.name === name)!;
    const text = joined(parameter, valueOf(parameter) ?? '');
    if (!text) throw coreProblem('core.validation-failed', `${parameter.argument}: must not be empty`);
    return text;
  });
  // Some servers decode slashes, or drop ";…", before they resolve dots.
  if (/(\/|%2F|%5C)(\.|%2E){1,2}(\/|%2F|%5C|%3B|;|$)/i.test(path.replace(/[\t\n\r]/g, '').trimEnd()))
    throw coreProblem('core.validation-failed', 'A part of the path must not be "." or "..".');

  const url = new URL(base);
  url.pathname = url.pathname.replace(/\/$/, '') + path;
  url.search = [url.search.slice(1), ...placed('query').flatMap((one) => queryPairs(one, valueOf(one)))]
    .filter(Boolean)
    .join('&');

  const headers: Record<string, string> = { accept: 'application/json, */*;q=0.5' };
  for (const parameter of placed('header').filter((one) => valueOf(one) != null)) {
    const text = joined(parameter, valueOf(parameter), asText);
    if (!/^[ -~]*$/.test(text))
      throw coreProblem('core.validation-failed', `${parameter.argument}: a header holds one line of ASCII`);
    headers[parameter.name.toLowerCase()] = text;
  }
  if (!bodyType) return { url, method, headers };
  // Some frameworks choose their handler by the content type, even where the body is optional.
  headers['content-type'] = bodyType;
  return { url, method, headers, body: input[BODY] === undefined ? undefined : bodyOf(bodyType, input[BODY]) };
}
