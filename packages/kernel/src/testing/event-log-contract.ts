import { randomUUID } from 'node:crypto';
import { envelop, LOG_START, streamName, type Position, type Recorded } from '../events.ts';
import { MAX_APPEND_BYTES, NO_STREAM, type EventLog, type LogBatch, type ReadOptions } from '../ports/event-log.ts';
import { uniqueName, upTo } from './support.ts';

interface Noted {
  type: 'Noted';
  n: number;
  text?: string;
}

const origin = { tenant: 'acme', surface: 'rest', actor: 'ana', commandId: 'command-1' } as const;
const notes = (numbers: number[], text?: string) =>
  envelop<Noted>(
    origin,
    numbers.map((n) => ({ type: 'Noted', n, text })),
  );
const numbersOf = (events: Recorded<Noted>[]) => events.map(({ event }) => event.n);
const newStream = (category = uniqueName()) => streamName(category, 'acme', randomUUID());

export function eventLogContract(open: () => EventLog | Promise<EventLog>): void {
  let log: EventLog;
  beforeAll(async () => void (log = await open()));

  const read = async (stream: string, options?: ReadOptions) => numbersOf(await log.read<Noted>(stream, options));

  async function batchesUntil(
    categories: string[] | undefined,
    after: Position,
    isDone: (events: Recorded<Noted>[], position: Position) => boolean,
  ) {
    const stop = new AbortController();
    const batches: LogBatch<Noted>[] = [];
    const events: Recorded<Noted>[] = [];
    for await (const batch of log.subscribe<Noted>({ after, categories, signal: stop.signal })) {
      batches.push(batch);
      events.push(...batch.events);
      if (isDone(events, batch.position)) stop.abort();
    }
    return { batches, events };
  }

  async function history(categories: string[] | undefined, after = LOG_START) {
    const head = await log.head(categories);
    return batchesUntil(categories, after, (_, position) => position >= head);
  }

  describe('streams', () => {
    it('reads back whole events with their revisions and rising positions', async () => {
      const stream = newStream();
      const written = notes([0, 1], 'Grüße 😀 "quoted" \u0000 \n');
      expect(await log.append(stream, NO_STREAM, written)).toBe(1);
      const events = await log.read(stream);
      expect(events).toEqual(
        written.map((one, revision) => ({ ...one, stream, revision, position: expect.any(String) })),
      );
      expect([LOG_START < events[0].position, events[0].position < events[1].position]).toEqual([true, true]);
    });

    it('reads a missing stream as empty, and then sees its first append', async () => {
      const stream = newStream();
      expect([await read(stream), await read(stream, { backwards: true, limit: 1 })]).toEqual([[], []]);
      await log.append(stream, 'any', notes([0]));
      expect([await read(stream), await read(stream, { from: 1 })]).toEqual([[0], []]);
      await log.append(stream, 0, notes([1]));
      expect(await read(stream, { from: 1 })).toEqual([1]);
    });

    it.each<[ReadOptions, number[]]>([
      [{ from: 2 }, [2, 3, 4]],
      [{ from: 1, limit: 2 }, [1, 2]],
      [{ from: 50 }, []],
      [{ backwards: true }, [4, 3, 2, 1, 0]],
      [{ backwards: true, limit: 1 }, [4]],
      [{ backwards: true, from: 2, limit: 2 }, [2, 1]],
      [{ backwards: true, from: 0 }, [0]],
    ])('reads %j as %j', async (options, expected) => {
      const stream = newStream();
      await log.append(stream, NO_STREAM, notes(upTo(5)));
      expect(await read(stream, options)).toEqual(expected);
      expect(await read(stream)).toEqual(upTo(5));
    });

    it('reads a long stream whole, in both directions', async () => {
      const stream = newStream();
      for (const part of upTo(5)) await log.append(stream, 'any', notes(upTo(500).map((n) => part * 500 + n)));
      expect(await read(stream)).toEqual(upTo(2500));
      expect(await read(stream, { backwards: true, limit: 2100 })).toEqual(upTo(2500).reverse().slice(0, 2100));
    });

    it.each([NO_STREAM, 0, 7])('refuses a writer that expects revision %d of a stream at 1', async (expected) => {
      const stream = newStream();
      await log.append(stream, NO_STREAM, notes([0, 1]));
      await expect(log.append(stream, expected, notes([8, 9]))).rejects.toMatchObject({ code: 'core.stream-conflict' });
      expect(await read(stream)).toEqual([0, 1]);
    });

    it('lets one of several racing writers win, and leaves appends to other streams alone', async () => {
      const [contested, other] = [newStream(), newStream()];
      const race = upTo(8).map((n) =>
        log.append(contested, NO_STREAM, notes([n, n])).then(
          () => 'won',
          ({ code }) => code,
        ),
      );
      expect(await log.append(other, NO_STREAM, notes([0]))).toBe(0);
      const outcomes = await Promise.all(race);
      expect(outcomes.toSorted()).toEqual([...Array(7).fill('core.stream-conflict'), 'won']);
      expect(await read(contested)).toEqual(Array(2).fill(outcomes.indexOf('won')));
    });

    it('keeps each of many unchecked appends unbroken, and tells it where it ended', async () => {
      const stream = newStream();
      const ends = await Promise.all(upTo(30).map((n) => log.append(stream, 'any', notes([n, n]))));
      const stored = await read(stream);
      expect(stored).toHaveLength(60);
      expect(ends.map((end) => stored.slice(end - 1, end + 1))).toEqual(upTo(30).map((n) => [n, n]));
    });

    it('takes an append close to the size limit, and refuses all of one whose bytes pass it', async () => {
      const stream = newStream();
      await log.append(stream, NO_STREAM, notes([0], 'x'.repeat(MAX_APPEND_BYTES - 8192)));
      const tooLarge = notes([1, 2], 'é'.repeat(MAX_APPEND_BYTES / 4));
      await expect(log.append(stream, 0, tooLarge)).rejects.toMatchObject({ code: 'core.too-large' });
      expect(await read(stream)).toEqual([0]);
    });
  });

  describe('subscriptions', () => {
    it('delivers the wanted categories in log order, as a read gives them, up to their head', async () => {
      const [first, second] = [uniqueName(), uniqueName()];
      const [a, b, longerName] = [newStream(first), newStream(second), newStream(`${first}x`)];
      for (const [n, stream] of [a, b, longerName, a, longerName].entries())
        await log.append(stream, 'any', notes([n]));
      const [[a0, a1], [b0]] = [await log.read(a), await log.read(b)];
      expect((await history([first, second])).events).toEqual([a0, b0, a1]);
    });

    it('starts after the given position, and delivers every category by default', async () => {
      const [a, b] = [newStream(), newStream()];
      await log.append(a, NO_STREAM, notes([0, 1]));
      await log.append(b, NO_STREAM, notes([2]));
      const [{ position }] = await log.read(a);
      const { events } = await history(undefined, position);
      expect(numbersOf(events.filter(({ stream }) => stream === a || stream === b))).toEqual([1, 2]);
    });

    it('passes from history to live events with no gap or repeat', async () => {
      const category = uniqueName();
      const stream = newStream(category);
      await log.append(stream, NO_STREAM, notes(upTo(20)));
      const following = batchesUntil([category], LOG_START, (events) => events.length >= 60);
      for (const n of upTo(40)) await log.append(stream, 'any', notes([20 + n]));
      expect(numbersOf((await following).events)).toEqual(upTo(60));
    });

    it('splits a long history into batches, and resumes from the position of any of them', async () => {
      const category = uniqueName();
      for (const n of upTo(24)) await log.append(newStream(category), NO_STREAM, notes([n], 'x'.repeat(800_000)));
      const { batches, events } = await history([category]);
      expect(numbersOf(events)).toEqual(upTo(24));
      const [first, ...later] = batches.filter((batch) => batch.events.length > 0);
      expect(later).not.toHaveLength(0);
      expect(numbersOf((await history([category], first.position)).events)).toEqual(
        upTo(24).slice(first.events.length),
      );
    });

    it('wakes each of 150 live subscribers', async () => {
      const category = uniqueName();
      const after = await log.head();
      const tails = upTo(150).map(() => batchesUntil([category], after, (events) => events.length > 0));
      await log.append(newStream(category), NO_STREAM, notes([7]));
      expect((await Promise.all(tails)).map(({ events }) => numbersOf(events))).toEqual(Array(150).fill([7]));
    });

    it('ends an idle subscription when its signal aborts', async () => {
      const options = { after: await log.head(), categories: [uniqueName()], signal: AbortSignal.timeout(50) };
      const seen: Recorded[] = [];
      for await (const { events } of log.subscribe(options)) seen.push(...events);
      expect(seen).toEqual([]);
    });
  });

  describe('erasure', () => {
    const erased = { code: 'core.stream-erased' };

    it('ends a stream for good, and leaves the others', async () => {
      const category = uniqueName();
      const [stream, kept] = [newStream(category), newStream(category)];
      for (const one of [stream, kept]) await log.append(one, NO_STREAM, notes([0, 1]));
      await log.erase(stream);
      await log.erase(stream);
      await log.scavenge();
      for (const options of [{}, { from: 2 }, { limit: 1 }, { backwards: true }, { backwards: true, from: 1 }]) {
        await expect(log.read(stream, options)).rejects.toMatchObject(erased);
      }
      for (const expected of [NO_STREAM, 1, 'any'] as const) {
        await expect(log.append(stream, expected, notes([2]))).rejects.toMatchObject(erased);
      }
      expect(await read(kept)).toEqual([0, 1]);
    });

    it('ends a stream that never had an event', async () => {
      const stream = newStream();
      expect(await read(stream)).toEqual([]);
      await log.erase(stream);
      await expect(log.read(stream)).rejects.toMatchObject(erased);
      await expect(log.append(stream, NO_STREAM, notes([0]))).rejects.toMatchObject(erased);
    });

    it('tells subscribers once, before they reach the head', async () => {
      const category = uniqueName();
      const stream = newStream(category);
      await log.append(stream, NO_STREAM, notes([0]));
      const [{ position }] = await log.read(stream);
      await log.erase(stream);
      await log.erase(stream);
      expect((await history([category], position)).events).toMatchObject([
        {
          stream,
          event: { type: 'StreamErased' },
          meta: { tenant: 'acme', surface: 'system', time: expect.any(Number) },
        },
      ]);
    });
  });
}
