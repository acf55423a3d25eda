import { temporaryPorts } from '@bpms/embedded/testing';
import { background, coreProblem, createViews, envelop, systemOrigin } from '@bpms/kernel';
import { auditProjection } from './audit-projection.ts';
import { narrowed } from './range.ts';
import { auditStream } from './record.ts';

const second = (n: number) => new Date(n * 1000).toISOString();

it('narrows a range of times to the records that hold it, also where a clock went back', async () => {
  const ports = await temporaryPorts();
  const views = createViews(ports.log, ports.readStore);
  const stop = background((signal) => views.follow(auditProjection, signal));
  const records = [10, 20, 40, 30, 50, 25, 60].flatMap((time) => {
    const [record] = envelop(systemOrigin('a'), [{ type: 'AuditRecorded', tool: 't', outcome: 'succeeded' }]);
    return { ...record, meta: { ...record.meta, time: time * 1000 } };
  });
  await ports.log.append(auditStream('a'), 'any', records);
  const ranges = [
    { since: second(30), until: second(41) },
    { until: second(26) },
    { since: second(50), from: 5 },
    { since: second(61) },
  ];
  const found = await Promise.all(ranges.map((range) => narrowed(views, 'a', range))).finally(() =>
    stop().then(ports.close),
  );
  expect(found.map(({ from, to }) => [from, to])).toEqual([
    [2, 3],
    [0, 5],
    [5, 6],
    [0, -1],
  ]);
});

it('leaves the range whole while the view lags', async () => {
  const views = { current: () => Promise.reject(coreProblem('core.unavailable', 'Not yet.')) };
  expect(await narrowed(views, 'a', { since: second(1) })).toEqual({ since: second(1) });
});
