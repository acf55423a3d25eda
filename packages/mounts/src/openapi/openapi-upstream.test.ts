import { openApiUpstream } from './openapi-upstream.ts';
import { readDocument } from './read-document.ts';

it('reads a document once, also one that it refuses', async () => {
  const upstream = openApiUpstream();
  const paths = { '/notes': { get: { operationId: 'listNotes' } } };
  const read = (document, deadline) =>
    upstream.tools({ tenant: 't', spec: { documentText: JSON.stringify(document) } }, { deadline });

  // The second time there is no time left to read anything.
  for (const deadline of [Date.now() + 60_000, 0]) {
    expect(await read({ openapi: '3.1.0', paths }, deadline)).toMatchObject([{ name: 'listNotes' }]);
    await expect(read({ swagger: '2.0', paths }, deadline)).rejects.toThrow('Convert a Swagger 2 document first.');
  }
  await expect(read({ openapi: '3.0.3', paths }, 0)).rejects.toThrow('too large or too intricate');
});

it.each([
  ['openapi: 3.0.3\npaths:\n\t/notes: {}', /Tabs are not allowed as indentation at line 3, column 1$/],
  ['{"openapi": "3.0.3",}', /in JSON at position 20/],
  ['', /It has no "openapi" field/],
])('says what is wrong with the document %j', (text, reason) => {
  expect(() => readDocument(text)).toThrow(reason);
});
