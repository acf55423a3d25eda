import { once } from 'node:events';
import { pause, type Stop } from '../lifecycle.ts';
import type { Bus } from '../ports/bus.ts';
import { coreProblem } from '../problem.ts';
import { eventually, uniqueName, upTo } from './support.ts';

interface Numbered {
  n: number;
}

const sorted = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

export function busContract(open: () => Bus | Promise<Bus>): void {
  let bus: Bus;
  const stops: Stop[] = [];
  beforeAll(async () => void (bus = await open()));
  afterEach(async () => void (await Promise.all(stops.splice(0).map((stop) => stop()))));

  /** Stops it after the test, unless the test has. */
  function owned(stop: Stop): Stop {
    let stopped: Promise<void> | undefined;
    stops.push(() => (stopped ??= stop()));
    return stops[stops.length - 1];
  }
  const sendAll = (queue: string, count: number) => Promise.all(upTo(count).map((n) => bus.send(queue, { n })));

  describe('a queue', () => {
    const consume = async <M = Numbered>(
      queue: string,
      concurrency: number,
      handler: (message: M) => Promise<unknown>,
    ) => owned(await bus.consume<M>(queue, { concurrency }, async (message) => void (await handler(message))));

    it('keeps messages until a consumer joins, and counts them', async () => {
      const queue = uniqueName();
      await sendAll(queue, 5);
      await eventually(async () => expect(await bus.depth(queue)).toBe(5));
      const seen: number[] = [];
      await consume(queue, 2, async ({ n }) => seen.push(n));
      await eventually(async () => expect([sorted(seen), await bus.depth(queue)]).toEqual([upTo(5), 0]));
    });

    it('hands each message to one of two consumers', async () => {
      const queue = uniqueName();
      const seen: number[] = [];
      await Promise.all(upTo(2).map(() => consume(queue, 4, async ({ n }) => seen.push(n))));
      await sendAll(queue, 40);
      await eventually(() => expect(sorted(seen)).toEqual(upTo(40)));
    });

    it('runs several handlers at once, but no more than its concurrency', async () => {
      const queue = uniqueName();
      const release = gate();
      const started: number[] = [];
      await consume(queue, 2, async () => {
        started.push(started.length);
        await release.opened;
      });
      try {
        await sendAll(queue, 24);
        await eventually(() => expect(started.length).toBeGreaterThanOrEqual(2));
        await pause(50);
        expect(started).toEqual([0, 1]);
      } finally {
        release.open();
      }
      await eventually(() => expect(started).toEqual(upTo(24)));
    });

    it('finishes a started handler before it stops, and leaves later messages to the next consumer', async () => {
      const queue = uniqueName();
      const steps: string[] = [];
      const [started, release] = [gate(), gate()];
      const stop = await consume(queue, 1, async ({ n }) => {
        started.open();
        await release.opened;
        steps.push(`first handled ${n}`);
      });
      await bus.send(queue, { n: 0 });
      await started.opened;
      const stopped = stop().then(() => steps.push('stopped'));
      await pause(50).then(release.open);
      await stopped;
      await bus.send(queue, { n: 1 });
      await consume(queue, 1, async ({ n }) => steps.push(`second handled ${n}`));
      await eventually(() => expect(steps).toEqual(['first handled 0', 'stopped', 'second handled 1']));
    });

    it('parks a message whose handler rejects, goes on, and sends it again on request', async () => {
      const queue = uniqueName();
      const seen: number[] = [];
      let broken = true;
      await consume(queue, 1, async ({ n }) => {
        if (n === 0 && broken) throw coreProblem('core.not-found', 'Private text');
        seen.push(n);
      });
      await sendAll(queue, 2);
      const parked = async () => (await bus.parked()).filter((message) => message.queue === queue);
      const entry = { id: expect.any(String), queue, parkedAt: expect.any(Number), reason: 'core.not-found' };
      await eventually(async () => expect([seen, await parked()]).toEqual([[1], [entry]]));

      broken = false;
      const [{ id }] = await parked();
      expect(await bus.redrive(id)).toBe(true);
      await eventually(async () => expect([seen, await parked()]).toEqual([[1, 0], []]));
      expect(await bus.redrive(id)).toBe(false);
    });

    it('carries a message of several megabytes unchanged', async () => {
      const queue = uniqueName();
      const message = { text: 'é😀'.repeat(500_000), nested: { list: [1, null, true] } };
      const seen: object[] = [];
      await consume<object>(queue, 1, async (received) => seen.push(received));
      await bus.send(queue, message);
      await eventually(() => expect(seen).toHaveLength(1));
      expect(seen).toEqual([message]);
    });
  });

  describe('inboxes and broadcasts', () => {
    async function inbox() {
      const seen: number[] = [];
      const { address, close } = await bus.openInbox<Numbered>(({ n }) => void seen.push(n));
      return { seen, address, close: owned(close) };
    }
    async function listener(topic: string) {
      const seen: number[] = [];
      return { seen, stop: owned(await bus.listen<Numbered>(topic, ({ n }) => void seen.push(n))) };
    }

    it('delivers posts to their address alone, in the order of the calls', async () => {
      const [first, second] = [await inbox(), await inbox()];
      await Promise.all([...upTo(200).map((n) => bus.post(first.address, { n })), bus.post(second.address, { n: -1 })]);
      await eventually(() => expect([first.seen, second.seen]).toEqual([upTo(200), [-1]]));
    });

    it('drops posts to a closed address', async () => {
      const [closed, live] = [await inbox(), await inbox()];
      await closed.close();
      for (const { address } of [closed, live]) await bus.post(address, { n: 1 });
      await eventually(() => expect([closed.seen, live.seen]).toEqual([[], [1]]));
    });

    it('broadcasts to those who listen to the topic at the time', async () => {
      const topic = uniqueName();
      const [early, elsewhere] = [await listener(topic), await listener(uniqueName())];
      await bus.broadcast(topic, { n: 0 });
      await eventually(() => expect(early.seen).toEqual([0]));
      const late = await listener(topic);
      await bus.broadcast(topic, { n: 1 });
      await eventually(() => expect([early.seen, late.seen]).toEqual([[0, 1], [1]]));
      await early.stop();
      await bus.broadcast(topic, { n: 2 });
      await eventually(() => expect([early.seen, late.seen, elsewhere.seen]).toEqual([[0, 1], [1, 2], []]));
    });
  });

  describe('leadership', () => {
    async function candidate(service: string, name: string) {
      const signals: AbortSignal[] = [];
      const stop = await bus.lead(service, name, async (signal) => {
        signals.push(signal);
        if (!signal.aborted) await once(signal, 'abort');
      });
      return { stop: owned(stop), leads: () => signals.some((signal) => !signal.aborted) };
    }

    it('runs a task in one place, and moves it when that one stops', async () => {
      const service = uniqueName();
      const both = [await candidate(service, 'job'), await candidate(service, 'job')];
      const leader = await eventually(() => {
        const leaders = both.filter((one) => one.leads());
        expect(leaders).toHaveLength(1);
        return leaders[0];
      });
      await leader.stop();
      await eventually(() => expect(both.map((one) => one.leads())).toEqual(both.map((one) => one !== leader)));
    });

    it('runs tasks of different names side by side', async () => {
      const service = uniqueName();
      const both = [await candidate(service, 'first'), await candidate(service, 'second')];
      await eventually(() => expect(both.map((one) => one.leads())).toEqual([true, true]));
    });

    it('starts a task again after it rejects', async () => {
      let starts = 0;
      const failOnce = async (signal: AbortSignal) => {
        if (++starts === 1) throw new Error('The first attempt fails.');
        if (!signal.aborted) await once(signal, 'abort');
      };
      owned(await bus.lead(uniqueName(), 'job', failOnce));
      await eventually(() => expect(starts).toBeGreaterThan(1));
    });
  });
}
