import { jest } from '@jest/globals';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { envelop, systemOrigin } from '@bpms/kernel';
import { liveRecords } from './live-records.ts';
import { auditStream } from './record.ts';

it('gives 500 followers every record once and in order, from one subscription that ends with them', async () => {
  const ports = await temporaryPorts();
  const subscribe = jest.fn(ports.log.subscribe);
  const follow = liveRecords({ log: { ...ports.log, subscribe }, logger: silentLogger });
  const add = (tenant: string) =>
    ports.log.append(
      auditStream(tenant),
      'any',
      envelop(systemOrigin(tenant), Array(3).fill({ type: 'AuditRecorded' })),
    );

  async function read(from: number) {
    const seen = [];
    for await (const records of follow('one', from, 60_000, new AbortController().signal)) {
      seen.push(...records.map(({ tenant, sequence }) => `${tenant} ${sequence}`));
      if (seen.at(-1) === 'one 29') return seen;
    }
  }
  try {
    await add('one');
    const starts = Array.from({ length: 500 }, (_, index) => index % 20);
    const reading = Promise.all(starts.map(read));
    for (let batch = 1; batch < 10; batch++) await Promise.all([add('one'), add('other')]);

    const all = Array.from({ length: 30 }, (_, sequence) => `one ${sequence}`);
    expect(await reading).toEqual(starts.map((from) => all.slice(from)));
    expect(subscribe.mock.calls.map(([{ signal }]) => signal.aborted)).toEqual([true]);
  } finally {
    await ports.close();
  }
});
