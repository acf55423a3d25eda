import { historyEncoder } from './encoded-history.ts';

it('encodes a growing, sliding or changed history exactly, and each old message about once', () => {
  let encoded = 0;
  const encode = historyEncoder((message) => (encoded++, message));
  const decode = (messages) => JSON.parse(`[0${Buffer.concat(encode(messages))}]`).slice(1);
  const history = Array.from({ length: 600 }, (_, index) => ({ role: 'user', text: `é "${index}"` }));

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
