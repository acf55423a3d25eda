import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { coreProblem, createExchange, createSettings, startAll } from '@bpms/kernel';
import { createLiveTurns } from './live-turns.ts';

let turns, stop;

// The bus is real. The tests stand in for the route that stores a turn, so that they decide how its append ends.
beforeAll(async () => {
  const ports = await temporaryPorts();
  const exchange = createExchange(ports.bus, silentLogger);
  turns = createLiveTurns({ mode: 'embedded', exchange, settings: createSettings({}) });
  stop = await startAll([() => ports.close, () => exchange.close, turns.serve]);
});
afterAll(() => stop());

const answerTo = (cancel) =>
  cancel.then(
    () => 204,
    ({ code }) => code,
  );

it.each([
  ['is stored', undefined, 'agent.turn-not-found'],
  ['fails', coreProblem('core.unavailable', 'The disk is full.'), 204],
  ['may have been stored', coreProblem('core.outcome-unknown', 'The sync failed.'), 'core.outcome-unknown'],
])('answers a cancel during the last append by whether the turn %s', async (stream, failure, answer) => {
  const turn = turns.open(stream, 'turn', () => setImmediate(() => turn.end(failure)));
  expect(await answerTo(turns.cancel({ stream }))).toBe(answer);
});

it('cancels the turn that is running, and not a later one that has failed', async () => {
  let reason;
  const running = turns.open('two', 'first', (given) => running.end((reason = given)));
  turns.open('two', 'second', () => undefined).end(coreProblem('core.unavailable', 'Too busy.'));
  const cancel = () => answerTo(turns.cancel({ stream: 'two' }));
  expect([await cancel(), reason?.code, await cancel()]).toEqual([204, 'agent.cancelled', 'agent.turn-not-found']);
});
