import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { background, createSettings, createViews, envelop, pause, streamName, systemOrigin } from '@bpms/kernel';
import { once } from 'node:events';
import { gate, until } from '../../../test/support/wait.ts';
import { createWork } from './work.ts';

let ports;
const stops = [];
let categories = 0;
beforeAll(async () => void (ports = await temporaryPorts()));
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));
afterAll(() => ports.close());

/** Replicas of one kind of work, on the real embedded stores. An item is due until it is done. */
function setUp({ lease = '30s', drain = '30s', ...overrides } = {}) {
  const category = `chore${String.fromCharCode(97 + categories++)}`;
  const views = createViews(ports.log, ports.readStore);
  function replica(run, changes = {}) {
    const settings = createSettings({}, { bpms: { work: { lease, drain } } });
    const work = createWork(
      { ...ports, mode: 'cluster', views, settings, logger: silentLogger, ...changes },
      {
        category,
        service: 'operations-worker',
        concurrency: 8,
        perTenant: 8,
        initial: () => ({ done: [] }),
        evolve(state, event) {
          if (event.type === 'Asked') state.at = event.at;
          if (event.type === 'Cancelled') state.cancelled = true;
          if (event.type === 'Done') Object.assign(state, { at: undefined, done: [...state.done, event.by] });
          return state;
        },
        dueAt: ({ at }) => at,
        cancelled: ({ cancelled }) => cancelled,
        run,
        ...overrides,
      },
    );
    const start = async (service) => {
      const stop = await work.start[service]();
      stops.push(stop);
      return stop;
    };
    return { work, dispatch: () => start('audit-projector'), serve: () => start('operations-worker') };
  }
  const { work } = replica();
  stops.push(background((signal) => views.follow(work.projection, signal)));
  const stream = (id, tenant = 'a') => streamName(category, tenant, id);
  return {
    replica,
    work,
    stream,
    async running(run) {
      const started = replica(run);
      await started.dispatch();
      return started.serve();
    },
    append: (id, event, tenant = 'a') => work.execute(stream(id, tenant), systemOrigin(tenant), () => [event]),
    doneBy: (id, times = 1, tenant = 'a') =>
      until(async () => {
        const { done } = await work.load(stream(id, tenant));
        return done.length >= times && done;
      }),
  };
}

const now = { type: 'Asked', at: 0 };
const finish = (job, by = 'worker') => job.execute(systemOrigin(job.tenant), () => [{ type: 'Done', by }]);

/** A log whose appends wait while it is frozen, as those of a paused or dead process do. */
function freezable() {
  let frozen;
  const append = async (...args) => (await frozen?.opened, ports.log.append(...args));
  return { log: { ...ports.log, append }, freeze: () => (frozen = gate()), thaw: () => frozen.open() };
}

it('does work that was accepted while nothing ran, and again when it is reopened', async () => {
  const { append, running, doneBy, work } = setUp();
  await append('x', now);
  expect(await work.backlog('a')).toBe(1);
  await running(finish);
  await doneBy('x');
  await append('x', now);
  expect(await doneBy('x', 2)).toEqual(['worker', 'worker']);
  await until(async () => (await work.backlog('a')) === 0);
});

it('starts no item before its time', async () => {
  const { append, running, doneBy } = setUp();
  await running((job) => finish(job, Date.now()));
  const at = Date.now() + 300;
  await append('tomorrow', { type: 'Asked', at: at + 86_400_000 });
  await append('soon', { type: 'Asked', at });
  expect((await doneBy('soon'))[0]).toBeGreaterThanOrEqual(at);
  expect(await doneBy('tomorrow', 0)).toEqual([]);
});

it('frees the worker of parked work, and wakes it with an append', async () => {
  const { append, running, doneBy } = setUp({ concurrency: 1, perTenant: 1 });
  const parked = gate();
  let first = true;
  await running(async (job) => {
    if (!first) return finish(job);
    first = false;
    await job.execute(systemOrigin('a'), () => [{ type: 'Asked' }]);
    parked.open();
  });
  await append('waits', now);
  await parked.opened;
  await append('other', now);
  await doneBy('other');
  expect(await doneBy('waits', 0)).toEqual([]);
  await append('waits', now);
  expect(await doneBy('waits')).toEqual(['worker']);
});

it('repeats a turn that threw, and tells it so', async () => {
  const { append, running, doneBy } = setUp();
  const turns = [];
  await running(async (job) => {
    turns.push([job.attempt, job.interrupted]);
    if (job.attempt === 1) throw new Error('Not this time');
    await finish(job);
  });
  await append('x', now);
  await doneBy('x');
  expect(turns).toEqual([
    [1, false],
    [2, true],
  ]);
});

it("keeps to each tenant's limit over all replicas, and serves a newcomer before another's backlog", async () => {
  const { append, replica, doneBy } = setUp({ perTenant: 2, concurrency: 2 });
  const ids = Array.from({ length: 30 }, (_, index) => `n${index}`);
  await Promise.all(ids.map((id) => append(id, now)));
  await append('late', now, 'b');
  const order = [];
  let [active, most] = [0, 0];
  async function run(job) {
    order.push(job.tenant);
    if (job.tenant === 'a') most = Math.max(most, ++active);
    await pause(5);
    await finish(job);
    if (job.tenant === 'a') active--;
  }
  await Promise.all([replica(run).serve(), replica(run).serve(), replica(run).dispatch()]);
  expect(await Promise.all(ids.map((id) => doneBy(id)))).toEqual(ids.map(() => ['worker']));
  expect(most).toBeLessThanOrEqual(2);
  expect(order.indexOf('b')).toBeLessThan(10);
});

it('renews the lease of a turn that outlasts it', async () => {
  const { append, running, doneBy, stream } = setUp({ lease: '1500ms' });
  let turns = 0;
  await running(async (job) => {
    turns++;
    await until(
      async () => (await ports.log.read(stream('x'))).filter(({ event }) => event.type === 'WorkLeased').length > 4,
    );
    await finish(job);
  });
  await append('x', now);
  await doneBy('x');
  expect(turns).toBe(1);
});

it('gives the work of a paused worker to another, and fences the first', async () => {
  const { append, replica, doneBy } = setUp({ lease: '300ms', concurrency: 1 });
  const { log, freeze, thaw } = freezable();
  const [paused, resumed] = [gate(), gate()];
  let refusal;
  const first = replica(
    async (job) => {
      freeze();
      paused.open();
      await resumed.opened;
      await finish(job, 'first').catch((error) => (refusal = [error.code, job.signal.aborted]));
    },
    { log },
  );
  await Promise.all([first.serve(), first.dispatch()]);
  await append('x', now);
  await paused.opened;
  await replica((job) => finish(job, 'second')).serve();
  await doneBy('x');
  thaw();
  resumed.open();
  expect(await until(() => refusal)).toEqual(['work.lease-lost', true]);
  expect(await doneBy('x')).toEqual(['second']);
});

it('offers work again whose message the bus lost', async () => {
  const { append, replica, doneBy } = setUp({ lease: '200ms' });
  let sent = 0;
  const send = async (...args) => void (sent++ > 0 && (await ports.bus.send(...args)));
  const only = replica(finish, { bus: { ...ports.bus, send } });
  await Promise.all([only.serve(), only.dispatch()]);
  await append('x', now);
  expect(await doneBy('x')).toEqual(['worker']);
});

it("does not wait for a dead process's lease in the embedded mode", async () => {
  const { append, replica, doneBy, stream } = setUp();
  await append('x', now);
  const lease = { type: 'WorkLeased', token: 'dead', until: Date.now() + 3_600_000 };
  await ports.log.append(stream('x'), 'any', envelop(systemOrigin('a'), [lease]));
  const restarted = replica((job) => finish(job, job.interrupted), { mode: 'embedded' });
  await Promise.all([restarted.serve(), restarted.dispatch()]);
  expect(await doneBy('x')).toEqual([true]);
});

it('aborts a running turn when another replica cancels it', async () => {
  const { append, running, doneBy } = setUp({ lease: '1h' });
  const started = gate();
  await running(async (job) => {
    started.open();
    await once(job.signal, 'abort');
    await finish(job, job.signal.reason.code);
  });
  await append('x', now);
  await started.opened;
  await append('x', { type: 'Cancelled' });
  expect(await doneBy('x')).toEqual(['work.cancelled']);
});

it.each(['draining', 'signal'])('hands work over on stopping, to a turn that heeds only its %s', async (heeded) => {
  const { append, running, replica, doneBy } = setUp({ lease: '1h', drain: '50ms' });
  const started = gate();
  const stop = await running(async (job) => {
    started.open();
    await once(job[heeded], 'abort');
  });
  await append('x', now);
  await started.opened;
  await stop();
  await replica((job) => finish(job, 'next')).serve();
  expect(await doneBy('x')).toEqual(['next']);
});

it('forgets an item whose stream is erased', async () => {
  const { append, work, stream } = setUp();
  await append('x', now);
  await ports.log.erase(stream('x'));
  expect(await work.backlog('a')).toBe(0);
});

it('dispatches work whose batch ends at a checkpoint that the view is never sent', async () => {
  const { replica, append, doneBy } = setUp();
  let subscribed = false;
  async function* subscribe(options) {
    subscribed = true;
    for await (const batch of ports.log.subscribe(options)) yield { ...batch, position: 'f'.repeat(32) };
  }
  await replica(finish, { log: { ...ports.log, subscribe } }).dispatch();
  await replica(finish).serve();
  await until(() => subscribed);
  await append('one', now);
  expect(await doneBy('one')).toEqual(['worker']);
});
