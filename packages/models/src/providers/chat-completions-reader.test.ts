import fc from 'fast-check';
import { sse } from '../testing/fake-provider.ts';
import { CompletionReader } from './chat-completions-reader.ts';

const cut = (text: string, size: number) => text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
const words = fc.string({ unit: fc.constantFrom('a', '😀', '}', '{', '"', '\\', '\n', ' ', 'data: ') });
const call = fc.record({ name: fc.constantFrom('role_list', 'user_get'), text: words });
const size = fc.integer({ min: 1, max: 40 });

it('reads the same text and calls however a server numbers, splits and sends them', () => {
  const numbering = fc.constantFrom('counted', 'always 0', 'none');
  const parts = [
    words,
    fc.array(call, { maxLength: 4 }),
    numbering,
    size,
    size,
    fc.constantFrom('\n', '\r\n'),
  ] as const;
  const property = fc.property(...parts, (text, calls, numbering, deltaSize, readSize, lineEnd) => {
    const toolCalls = calls.map(({ name, text }, at) => ({ id: `call_${at}`, name, input: { text } }));
    const deltas = toolCalls.flatMap(({ id, name, input }, at) => {
      const index = { counted: at, 'always 0': 0 }[numbering];
      const pieces = cut(JSON.stringify(input), deltaSize).map((piece) => ({ index, function: { arguments: piece } }));
      return [{ index, id, function: { name } }, ...pieces].map((delta) => ({ tool_calls: [delta] }));
    });
    const all = [...cut(text, deltaSize).map((content) => ({ content })), ...deltas];
    const stream = `${sse(...all.map((delta) => ({ choices: [{ delta }] })))}data: [DONE]\n\n`;

    let streamed = '';
    const reader = new CompletionReader((piece) => (streamed += piece));
    for (const read of cut(stream.replaceAll('\n', lineEnd), readSize)) reader.read(read);
    const { message } = reader.finish();
    expect([streamed, message.text, (message.toolCalls ?? []).map(({ name, input }) => ({ name, input }))]).toEqual([
      text,
      text,
      toolCalls.map(({ name, input }) => ({ name, input })),
    ]);
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
});
