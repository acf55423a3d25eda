import { fitWindow } from './fit-window.ts';
import { resultsFor, user } from './testing/use-models.ts';

const fit = (messages, budget) => fitWindow({ system: 'Be brief.', tools: [], messages }, budget);
const calling = { role: 'assistant', text: '', toolCalls: ['a', 'b'].map((id) => ({ id, name: id, input: {} })) };
const toolTurn = (n) => [user(`turn ${n}`), calling, ...resultsFor(calling), { role: 'assistant', text: 'Done.' }];
const history = Array.from({ length: 500 }, (_, n) => toolTurn(n)).flat();
const withResults = (...texts) => [
  user('Now'),
  calling,
  ...resultsFor(calling).map((result, index) => ({ ...result, text: texts[index] })),
];

it('keeps a history that fits', () => {
  expect(fit([...toolTurn(1), user('Now')], 1000).messages).toEqual([...toolTurn(1), user('Now')]);
});

it('leaves out whole turns, oldest first, so that every call keeps its result', () => {
  const all = [...history, user('Now')];
  for (let budget = 20; budget < 1000; budget += 7) {
    const { messages, tokens } = fit(all, budget);
    expect([messages, messages[0].role]).toEqual([all.slice(-messages.length), 'user']);
    expect(tokens).toBeLessThanOrEqual(budget);
  }
  expect(fit(all, 1000).messages[0]).toEqual(user('turn 488'));
});

it('does not read the turns that it leaves out', () => {
  const unread = {
    role: 'user',
    get text() {
      throw new Error('It was read.');
    },
  };
  expect(fit([unread, ...history, user('Now')], 1000).messages).toHaveLength(61);
});

it('keeps the same history through the steps of a turn', () => {
  const [first, second] = [[user('Now')], withResults('small', 'results')].map((turn) =>
    fit([...history, ...turn], 1000),
  );
  expect(second.messages[0]).toBe(first.messages[0]);
});

it('cuts huge results, oldest first, and keeps the question and each pair', () => {
  const { messages, tokens } = fit([...history, ...withResults('字'.repeat(50_000), 'second')], 1000);
  expect(messages).toEqual(withResults(expect.stringMatching(/^字{900,}\n\[Cut to fit/), 'second'));
  expect(tokens).toBeLessThanOrEqual(1000);
});

it('gives up when the question alone is too long', () => {
  expect(fit([user('x'.repeat(3000))], 1000)).toBeUndefined();
});
