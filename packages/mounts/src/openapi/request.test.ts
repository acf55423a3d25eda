import { isUsable } from '../definition.ts';
import { readDocument } from './read-document.ts';
import { buildRequest } from './request.ts';

const documentWith = (paths) =>
  JSON.stringify({ openapi: '3.1.0', servers: [{ url: 'https://other.example' }], paths });
const parameter = (name, place, more = {}) => ({ name, in: place, schema: {}, ...more });

function request(path, operation, input) {
  const [tool] = readDocument(documentWith({ [path]: { post: operation } })).filter(isUsable);
  const { url, headers, body } = buildRequest('https://api.example/v1/?key=1', tool.operation, input);
  const { accept, ...rest } = headers;
  return { url: String(url), headers: rest, body };
}

it('writes lists and objects into the query in the declared style', () => {
  const parameters = [
    parameter('a', 'query'),
    parameter('b', 'query', { explode: false }),
    parameter('c', 'query', { style: 'deepObject' }),
    parameter('d', 'query', { style: 'pipeDelimited' }),
    parameter('e', 'query'),
  ];
  expect(request('/x', { parameters }, { a: [1, 2], b: ['x,y', 'z'], c: { k: '&' }, d: [1, 2], e: null }).url).toBe(
    'https://api.example/v1/x?key=1&a=1&a=2&b=x%2Cy,z&c%5Bk%5D=%26&d=1%7C2',
  );
});

it('writes a form', () => {
  const requestBody = { content: { 'application/x-www-form-urlencoded': {} } };
  expect(request('/x', { requestBody }, { body: { a: 'b&c=d', e: [1, 2] } }).body).toBe('a=b%26c%3Dd&e=1&e=2');
});

it.each(['', '.', '..', '../admin', 'a/../../b', '..\\admin', '..;x'])('refuses %j as a part of the path', (id) => {
  expect(() => request('/x/{id}/y', { parameters: [parameter('id', 'path')] }, { id })).toThrow(
    expect.objectContaining({ code: 'core.validation-failed' }),
  );
});

it("keeps a document's own paths under the mount's URL", () => {
  expect(request('//other.example/x', {}, {}).url).toBe('https://api.example/v1//other.example/x?key=1');
  expect(() => request('/%2e%2e/admin', {}, {})).toThrow('must not be');
});

it('keeps a header to one line, and sets none that routes or authenticates', () => {
  const parameters = ['X-Note', 'Host', 'Authorization'].map((name) => parameter(name, 'header'));
  const input = { 'X-Note': 'a b', Host: 'other.example', Authorization: 'x' };
  expect(request('/x', { parameters }, input).headers).toEqual({ 'x-note': 'a b' });
  expect(() => request('/x', { parameters }, { 'X-Note': 'a\r\nHost: b' })).toThrow('one line');
});

it('tells why an operation is unusable, and keeps the others', () => {
  const withBody = (type, schema = {}) => ({ requestBody: { content: { [type]: { schema } } } });
  const item = {
    get: {},
    post: withBody('application/json', { $ref: 'https://other.example/schema.json' }),
    put: withBody('multipart/form-data'),
  };
  expect(readDocument(documentWith({ '/a': item })).map(({ name, reason }) => [name, reason])).toEqual([
    ['get_a', undefined],
    ['post_a', 'It refers to something outside its document.'],
    ['put_a', 'Its body is neither JSON, a form nor plain text.'],
  ]);
});

it('gives the same fingerprint to a document in YAML, with a byte order mark or in another order', () => {
  const json = documentWith({
    '/a': { get: { parameters: [parameter('x', 'query', { schema: { type: 'string' } })] } },
  });
  const yaml =
    'paths:\r\n  /a:\r\n    get: {parameters: [{schema: {type: string}, in: query, name: x}]}\r\nopenapi: 3.0';
  expect(readDocument(`\uFEFF${yaml}`)).toEqual(readDocument(`\uFEFF${json}`));
  expect(() => readDocument('{"swagger": "2.0"}')).toThrow('not OpenAPI 3');
});
