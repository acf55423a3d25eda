import { eventStoreLog } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { background, envelop, LOG_START, NO_STREAM, pause, systemOrigin, type EventLog } from '@bpms/kernel';
import { startDouble } from '../eventstore/double/server.ts';
import { gate, until } from '../support/wait.ts';
import { temporaryDouble } from './support/ports.ts';

// These faults are injected by the double, whatever server the run was given.
let double: Awaited<ReturnType<typeof temporaryDouble>>;
let log: EventLog;
const open = (prefix = 'bpms') => eventStoreLog({ url: double.url, prefix, logger: silentLogger });
beforeEach(async () => {
  double = await temporaryDouble();
  log = open();
});
afterEach(() => log.close().then(double.stop));

const STREAM = 'note-acme';
const notes = (...texts: string[]) =>
  envelop(
    systemOrigin('acme'),
    texts.map((text) => ({ type: 'Noted', text })),
  );
const textsOf = (records) => records.map(({ event }) => event.text ?? event.type);
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `n${index}`);

function follow(categories = ['note'], beforeEachBatch = async () => {}) {
  const seen = { texts: [] as string[], position: LOG_START };
  const stop = background(async (signal) => {
    for await (const { events, position } of log.subscribe({ after: LOG_START, categories, signal })) {
      await beforeEachBatch();
      seen.texts.push(...textsOf(events));
      seen.position = position;
    }
  });
  return { seen, stop };
}

describe.each([NO_STREAM, 'any'] as const)('an append at revision %s', (expected) => {
  it('is stored once when its answer is lost', async () => {
    double.failAppend((write) => write());
    expect(await log.append(STREAM, expected, notes('a', 'b'))).toBe(1);
    expect(textsOf(await log.read(STREAM))).toEqual(['a', 'b']);
  });

  it('is stored once when it never arrived', async () => {
    double.failAppend(async () => undefined);
    expect(await log.append(STREAM, expected, notes('a'))).toBe(0);
    expect(textsOf(await log.read(STREAM))).toEqual(['a']);
  });

  it('is stored once when the first attempt lands after the second', async () => {
    let late;
    double.failAppend(async (write) => (late = write));
    await log.append(STREAM, expected, notes('a'));
    await late();
    expect(textsOf(await log.read(STREAM))).toEqual(['a']);
  });

  it('is stored once when the server restarts before answering, and forgets recent ids', async () => {
    const other = open();
    let restarted;
    double.failAppend(async (write) => {
      await write();
      await other.append(STREAM, 'any', notes(...numbered(450)));
      await double.halt();
      restarted = await startDouble(double.file, { port: double.port });
    });
    expect(await log.append(STREAM, expected, notes('a'))).toBe(0);
    expect(textsOf(await log.read(STREAM))).toEqual(['a', ...numbered(450)]);
    await other.close();
    await restarted.stop();
  });
});

it('reports a conflict when another writer took the revision while the answer was awaited', async () => {
  double.failAppend(() => log.append(STREAM, NO_STREAM, notes('theirs')));
  await expect(log.append(STREAM, NO_STREAM, notes('mine'))).rejects.toMatchObject({ code: 'core.stream-conflict' });
  expect(textsOf(await log.read(STREAM))).toEqual(['theirs']);
});

it('says that nothing was stored while the server is down, and resumes a subscription when it is back', async () => {
  const { seen, stop } = follow();
  await log.append(STREAM, 'any', notes('before'));
  await until(() => seen.texts.length === 1);
  await double.halt();
  await expect(log.read(STREAM)).rejects.toMatchObject({ code: 'core.unavailable' });
  await expect(log.append(STREAM, 'any', notes('refused'))).rejects.toMatchObject({ code: 'core.unavailable' });

  const restarted = await startDouble(double.file, { port: double.port });
  await log.append(STREAM, 'any', notes('after'));
  await until(() => seen.texts.length === 2);
  expect(seen.texts).toEqual(['before', 'after']);
  await stop();
  await restarted.stop();
});

it('gives a slow subscriber that is dropped again and again every event once, in order', async () => {
  const { open: release, opened } = gate();
  const { seen, stop } = follow(['note'], () => opened);
  const texts = numbered(4000).map((text) => text.padEnd(200));
  for (let start = 0; start < texts.length; start += 100) {
    await log.append(STREAM, 'any', notes(...texts.slice(start, start + 100)));
    await log.append('other-acme', 'any', notes(...numbered(40)));
    if (start === 3000) release();
    if (start > 3000) double.dropSubscriptions();
  }
  await until(() => seen.texts.length >= texts.length);
  expect(seen.texts).toEqual(texts);
  await stop();
});

it('ends the call of a subscriber that leaves its loop', async () => {
  await log.append(STREAM, 'any', notes('a'));
  for await (const { events } of log.subscribe({ after: LOG_START, signal: new AbortController().signal })) {
    expect([textsOf(events), double.openSubscriptions()]).toEqual([['a'], 1]);
    break;
  }
  await until(() => double.openSubscriptions() === 0);
});

it('gives a head that a live subscription reaches, however much else was written since', async () => {
  const { seen, stop } = follow();
  await log.append(STREAM, 'any', notes('a'));
  await until(() => seen.texts.length === 1);
  const [{ position }] = await log.read(STREAM);
  await log.append('other-acme', 'any', notes(...numbered(333)));
  const head = await log.head(['note']);
  expect(head >= position).toBe(true);
  await until(() => seen.position >= head);
  await stop();
});

it('delivers the first event of a log that had none when the subscription caught up', async () => {
  const { seen, stop } = follow();
  await until(() => double.openSubscriptions() === 1);
  // Longer than checkpoints are gathered.
  await pause(300);
  await log.append(STREAM, 'any', notes('first'));
  await until(() => seen.texts.length > 0);
  expect(seen).toEqual({ texts: ['first'], position: (await log.read(STREAM))[0].position });
  await stop();
});

it('resumes without a gap from the position of an event that has been scavenged', async () => {
  await log.append(STREAM, 'any', notes('earlier'));
  await log.append('note-gone', 'any', notes('erased'));
  const [{ position: after }] = await log.read('note-gone');
  await log.append(STREAM, 'any', notes('next'));
  await log.erase('note-gone');
  await log.scavenge();
  const texts = [];
  for await (const { events } of log.subscribe({ after, signal: new AbortController().signal })) {
    texts.push(...textsOf(events));
    if (texts.includes('StreamErased')) break;
  }
  expect(texts).toEqual(['next', 'StreamErased']);
});

it('keeps installations with different prefixes apart', async () => {
  const neighbour = open('bpms-two');
  await neighbour.append(STREAM, NO_STREAM, notes('theirs'));
  await log.append(STREAM, NO_STREAM, notes('mine'));
  const { seen, stop } = follow();
  await until(() => seen.texts.length > 0);
  expect([seen.texts, textsOf(await neighbour.read(STREAM))]).toEqual([['mine'], ['theirs']]);
  await stop();
  await neighbour.close();
});
