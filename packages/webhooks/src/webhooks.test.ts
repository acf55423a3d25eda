import { randomUUID } from 'node:crypto';
import { createEgress } from '@bpms/egress';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { background, createKeys, createSettings, createViews, startAll } from '@bpms/kernel';
import { eventually } from '@bpms/kernel/testing';
import { createWebhooks } from './webhooks.ts';

const addresses = { 'inside.test': ['127.0.0.1'] };
const egress = createEgress({ resolve: async (host) => addresses[host] ?? [] });
let ports;
beforeAll(async () => void (ports = await temporaryPorts()));
afterAll(() => ports.close());

function build(settings = {}) {
  const views = createViews(ports.log, ports.readStore);
  const platform = { ...ports, views, keys: createKeys(ports.rootSecret), logger: silentLogger };
  const webhooks = createWebhooks(
    { ...platform, settings: createSettings({}, { bpms: { webhooks: settings } }) },
    egress,
  );
  const { projections, start, tools } = webhooks.feature;
  const caller = { tenant: 'acme', userId: 'ana', authorities: new Set() };
  return {
    ...webhooks,
    start: () =>
      startAll([
        ...projections.map((projection) => () => background((signal) => views.follow(projection, signal))),
        ...Object.values(start),
      ]),
    get: (deliveryId) => tools.find(({ name }) => name === 'webhook_delivery_get').run({ deliveryId }, { caller }),
  };
}

const message = {
  userId: 'ana',
  subjectId: 'run',
  url: 'https://inside.test/hook',
  payload: { type: 'test', data: {} },
};

it('refuses a private or plain address at acceptance, and accepts a name that does not resolve yet', async () => {
  const { check } = build();
  for (const url of ['https://inside.test/hook', 'https://127.0.0.1/hook', 'http://later.test/hook'])
    await expect(check(url)).rejects.toMatchObject({ code: 'egress.refused' });
  await expect(check('https://later.test/hook')).resolves.toBeUndefined();
});

it('checks the address again at delivery, and keeps the 5 s retry across a restart', async () => {
  const [first, id] = [build(), randomUUID()];
  let stop = await first.start();
  await first.send('acme', id, message);
  await eventually(async () => expect((await first.get(id)).attempts).toHaveLength(1));
  await stop();
  const { attempts, retryAt } = await first.get(id);
  expect(Date.parse(retryAt) - Date.parse(attempts[0].time)).toBeCloseTo(5000, -3);

  const second = build({ 'retry-delays': ['5s'] });
  await second.send('acme', id, message);
  stop = await second.start();
  await eventually(async () => expect((await second.get(id)).status).toBe('failed'));
  await stop();
  const ended = await second.get(id);
  expect(ended.attempts.map(({ result }) => result)).toEqual(['egress.refused', 'egress.refused']);
  expect(ended.attempts[1].time >= retryAt).toBe(true);
});
