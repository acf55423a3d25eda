import { aggregate, envelop, systemOrigin } from '@bpms/kernel';
import { uniqueName } from '@bpms/kernel/testing';
import { temporaryPorts } from './testing/index.ts';

let ports, stream;
beforeAll(async () => (ports = await temporaryPorts()));
beforeEach(() => (stream = `${uniqueName()}-acme`));
afterAll(() => ports.close());

const origin = systemOrigin('acme');
const counter = { initial: () => 0, evolve: (_, { to }) => to };
const increment = (count) => [{ type: 'Counted', to: count + 1 }];

describe.each([
  ['without a cache', counter],
  ['with a cache', { ...counter, cache: { max: 10 } }],
])('an aggregate %s', (_, definition) => {
  const replica = () => aggregate(ports.log, definition);

  it('decides again when another replica wrote first', async () => {
    const replicas = [replica(), replica()];
    await Promise.all([0, 1, 0, 1, 0, 1].map((index) => replicas[index].execute(stream, origin, increment)));
    for (const one of replicas) expect(await one.load(stream)).toMatchObject({ state: 6, revision: 5 });
  });

  it('takes a command id once, on any replica', async () => {
    const run = () => replica().execute(stream, { ...origin, commandId: 'once' }, increment);
    expect([...(await Promise.all([run(), run()])), await run()]).toEqual([1, 1, 1]);
  });

  it('writes nothing for a refusal or an empty decision', async () => {
    const counters = replica();
    const refuse = () => {
      throw new Error('Refused');
    };
    await expect(counters.execute(stream, origin, refuse)).rejects.toThrow('Refused');
    expect([await counters.execute(stream, origin, () => []), await ports.log.read(stream)]).toEqual([0, []]);
  });

  it('folds a stream of several pages, and forgets it once it is erased', async () => {
    const counters = replica();
    await ports.log.append(stream, 'any', envelop(origin, [...Array(2001).keys()].flatMap(increment)));
    expect(await counters.load(stream)).toMatchObject({ state: 2001, revision: 2000 });
    await ports.log.erase(stream);
    await expect(counters.load(stream)).rejects.toMatchObject({ code: 'core.stream-erased' });
  });
});

it('starts from a snapshot and folds only what came after it', async () => {
  await ports.log.append(stream, 'any', envelop(origin, [0, 1, 2].flatMap(increment)));
  const saved = [];
  const snapshots = {
    load: async () => ({ state: ['snapshot'], revision: 1, commands: new Set() }),
    save: (_, { revision }) => saved.push(revision),
  };
  const lists = aggregate(ports.log, {
    initial: () => [],
    evolve: (list, { to }) => [...list, to],
    cache: { max: 1 },
    snapshots,
  });
  expect([(await lists.load(stream)).state, saved]).toEqual([['snapshot', 3], [2]]);
});
