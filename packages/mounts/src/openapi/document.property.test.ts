import { isProblem } from '@bpms/kernel';
import fc from 'fast-check';
import { readDocument } from './read-document.ts';
import { buildRequest } from './request.ts';

const SEEDED = { seed: 12, numRuns: 500 };
const KEYS =
  'get post parameters requestBody content application/json schema name in style required explode type properties items allOf anyOf enum pattern default nullable description operationId $ref __proto__ toString';
const VALUES = [
  'path',
  'query',
  'header',
  'id',
  'object',
  'array',
  'string',
  '(',
  '#',
  '#/paths',
  '#/%',
  '#/paths/~1a~1{id}',
];

const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(...VALUES, true, null, 7),
    fc.array(tie('node'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom(...KEYS.split(' ')), tie('node'), { maxKeys: 4 }),
  ),
}));

it('reads any document as tools, each usable or with its reason', () => {
  const parameter = fc.record({ name: node, in: node, schema: node, style: node, content: node }, { requiredKeys: [] });
  const body = fc.oneof(
    node,
    node.map((schema) => ({ content: { 'application/json': { schema } } })),
  );
  const property = fc.property(fc.array(parameter, { maxLength: 2 }), body, node, (parameters, requestBody, other) => {
    const post = { parameters: [{ name: 'id', in: 'path' }, ...parameters], requestBody };
    const tools = readDocument(JSON.stringify({ openapi: '3.1.0', paths: { '/a/{id}': { post }, '/b': other } }));
    expect(tools[0].name).toBe('post_a_id');
  });
  fc.assert(property, SEEDED);
});

it('keeps a request at its own path and query, whatever the arguments hold', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', '.', '..', '/', '\\', '%2e', '?', '#', '&', '=', '+', ' ', '\t', ';', 'é'),
  });
  const parameters = [
    { argument: 'id', name: 'id', in: 'path', style: 'simple', explode: false },
    { argument: 'q', name: 'q', in: 'query', style: 'form', explode: true },
  ];
  const property = fc.property(text, text, (id, q) => {
    let url;
    try {
      ({ url } = buildRequest('http://127.0.0.1:1/api', { method: 'GET', path: '/a/{id}/b', parameters }, { id, q }));
    } catch (error) {
      return isProblem(error, 'core.validation-failed');
    }
    expect([url.host, url.pathname.split('/').map(decodeURIComponent), [...url.searchParams]]).toEqual([
      '127.0.0.1:1',
      ['', 'api', 'a', id, 'b'],
      [['q', q]],
    ]);
  });
  fc.assert(property, SEEDED);
});
