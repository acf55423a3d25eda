import { temporaryPorts } from '@bpms/embedded/testing';
import { jest } from '@jest/globals';
import { createNumbering } from './filing-number.ts';

let ports;
beforeAll(async () => void (ports = await temporaryPorts()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => ports.close());

const take = (next, tenant: string, count: number) => Promise.all(Array.from({ length: count }, () => next(tenant)));

it('counts from 1 in each tenant, in the order of the calls, with no gap between blocks', async () => {
  const next = createNumbering(ports.log);
  const numbers = [...(await take(next, 'acme', 3)), ...(await take(next, 'acme', 47)), await next('acme')];
  expect(numbers).toEqual(Array.from({ length: 51 }, (_, index) => index + 1));
  expect(await next('globex')).toBe(1);
});

it('never gives a number twice, whether processes compete or start later', async () => {
  const work = async (next) => (await take(next, 'shared', 15)).concat(await take(next, 'shared', 30));
  const competing = await Promise.all([1, 2, 3, 4].map(() => work(createNumbering(ports.log))));
  const later = await work(createNumbering(ports.log));
  expect(new Set([...competing.flat(), ...later]).size).toBe(5 * 45);
});

it('reserves ever larger blocks for a busy tenant, and a small one after a lull', async () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const next = createNumbering(ports.log);
  for (let taken = 0; taken < 140; taken++) await next('busy');
  now.mockReturnValue(Date.now() + 60_000);
  await next('busy');
  const reservations = await ports.log.read('filingNumbers-busy');
  expect(reservations.map(({ event }) => event.through)).toEqual([20, 60, 140, 160]);
});
