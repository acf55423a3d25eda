import { historyEncoder } from './encoded-history.ts';

it('encodes a growing, sliding or changed history exactly, and each old message about once', () => {
  let encoded = 0;
  const encode = historyEncoder((messages) => ((encoded += messages.length), messages));
  const decode = (messages) => {
    const { earlier, latest } = encode(messages);
    return [...JSON.parse(`[${Buffer.concat(earlier)}0]`).slice(0, -1), ...latest];
  };
  const history = Array.from({ length: 600 }, (_, index) => ({
    role: index % 2 ? 'assistant' : 'user',
    text: `é "${index}"`,
  }));

  for (const [from, to] of [
    [0, 0],
    [0, 500],
    [0, 502],
    [2, 504],
    [40, 600],
  ]) {
    expect(decode(history.slice(from, to))).toEqual(history.slice(from, to));
  }
  expect(encoded).toBeLessThan(800);
  const changed = history.with(70, { role: 'user', text: 'Other' });
  expect(decode(changed)).toEqual(changed);
});

it('never parts a tool call from its results', () => {
  const call = { role: 'assistant', text: 'Looking.', toolCalls: [{ id: '1', name: 'role_list' }] };
  const steps = Array.from({ length: 50 }, () => [{ ...call }, { role: 'tool', text: '{}' }]).flat();
  const messages = [{ role: 'user', text: 'Look' }, ...steps, { role: 'user', text: 'Try again' }];
  expect(historyEncoder((part) => part)(messages)).toEqual({ earlier: [], latest: messages });
});
