import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { client } from '../support/client.ts';
import { useInstallation, type Installation, type User } from '../support/installation.ts';
import { callsTool, startScriptedModel } from '../support/scripted-model.ts';
import { gate, until } from '../support/wait.ts';
import type { ClusterDeployment } from './deployment.ts';
import { kafka, wipe } from './support/stores.ts';

const exported = { '/v1/traces': [] as string[], '/v1/metrics': [] as string[] };
const collector = createServer(async (req, res) => {
  exported[req.url].push(await text(req).catch(() => '{}'));
  res.end('{}');
});
await once(collector.listen(0, '127.0.0.1'), 'listening');
const ownModel = await startScriptedModel();

const bpms = useInstallation({
  env: {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(collector.address() as AddressInfo).port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_METRIC_EXPORT_INTERVAL: '5000',
    OTEL_METRIC_EXPORT_TIMEOUT: '5000',
    OTEL_BSP_SCHEDULE_DELAY: '500',
  },
  config: { agent: { providers: { own: { type: 'openai', 'base-url': ownModel.url, 'allow-private': true } } } },
}) as Installation & ClusterDeployment;
afterAll(() => Promise.all([ownModel.close(), collector.close()]));

let admin: User;
beforeEach(async () => {
  await bpms.start();
  admin = await bpms.newTenant();
  bpms.model.calls.length = 0;
  bpms.model.script = () => 'Hello.';
});

const times = <T>(count: number, task: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => task(index)));

/** The values that a gauge has had where its attribute was the given one. */
const gaugeValues = (name: string, attribute: string): number[] =>
  exported['/v1/metrics']
    .flatMap((body) => JSON.parse(body).resourceMetrics ?? [])
    .flatMap(({ scopeMetrics }) => scopeMetrics.flatMap(({ metrics }) => metrics))
    .flatMap((metric) => (metric.name === name ? metric.gauge.dataPoints : []))
    .flatMap(({ attributes, asDouble }) => (attributes[0].value.stringValue === attribute ? asDouble : []));

/** Opens turns on every partition, and so on both runners, which wait for the result's `open`. */
async function openTurns() {
  const { open, opened } = gate();
  bpms.model.script = ({ question }) => (question === 'Wait' ? opened.then(() => 'Late.') : 'Hello.');
  const turns = Array.from({ length: 8 }, () => admin.chat('Wait'));
  await until(() => bpms.model.calls.length === turns.length);
  return { open, turns };
}

it('sets up one installation when all replicas start at once on empty stores', () => {
  expect(bpms.output().match(/Created the tenant/g)).toHaveLength(1);
});

it('follows a turn across Kafka with one trace', async () => {
  bpms.model.script = callsTool('role_list');
  const traceId = randomUUID().replaceAll('-', '');
  const headers = { traceparent: `00-${traceId}-00f067aa0ba902b7-01` };
  await (
    await admin.send('POST', `/api/v1/agent/conversations/${randomUUID()}/messages`, { text: 'Hi' }, { headers })
  ).text();
  const services = () =>
    new Set(
      exported['/v1/traces']
        .filter((body) => body.includes(traceId))
        .map((body) => body.match(/"stringValue":"(bpms-[a-z-]+)"/)[1]),
    );
  await until(() => services().size >= 3);
  expect([...services()].sort()).toEqual(['bpms-agent-runner', 'bpms-gateway', 'bpms-tool-executor']);
});

it('stops the next tool call of a turn on one gateway after a sign-out on the other, with the projector stopped', async () => {
  const session = await bpms.signIn(admin.email, undefined, admin.tenant);
  const [first, second] = bpms.running('gateway').map(({ url }) => client(url, session.token));
  await bpms.kill('SIGTERM', 'audit-projector');
  bpms.model.script = async ({ results }) => {
    if (results.length === 1) await second.ok('DELETE', '/api/v1/auth/sessions/current');
    return { calls: [['filing_create', { subject: `Filing ${results.length}` }]] };
  };
  expect(await first.chat('Hi')).toMatchObject({ done: false, error: { code: 'core.authentication-required' } });

  const behind = await admin.send('POST', '/api/v1/tools/filing_search', {});
  expect([behind.status, behind.headers.get('retry-after')]).toEqual([503, '1']);
  await bpms.start();
  expect(await until(() => admin.tool('filing_search'))).toMatchObject({ items: [{ subject: 'Filing 0' }], total: 1 });
});

it('hands the projections to another projector when theirs is killed', async () => {
  const [holder] = bpms.running('audit-projector');
  await bpms.addReplica('audit-projector');
  await bpms.start();
  await holder.process.stop('SIGKILL');
  await admin.tool('filing_create', { subject: 'Rent' });
  expect(await until(() => admin.tool('filing_search'))).toMatchObject({ items: [{ subject: 'Rent' }], total: 1 });
  await until(() => gaugeValues('bpms.projection.lag', 'filings').some((seconds) => seconds > 0));
  await until(() => gaugeValues('bpms.projection.lag', 'filings').at(-1) === 0);
});

it('ends the turns of a killed runner with an error within 10 s, and answers new ones', async () => {
  const { open, turns } = await openTurns();
  await bpms.running('agent-runner')[0].process.stop('SIGKILL');
  const killedAt = Date.now();
  const later = times(6, () => admin.chat('Hi'));
  expect((await Promise.race(turns)).error).toMatchObject({ code: 'agent.interrupted' });
  expect(Date.now() - killedAt).toBeLessThan(10_000);
  expect((await later).map(({ answer }) => answer)).toEqual(Array(6).fill('Hello.'));

  open();
  const endings = (await Promise.all(turns)).map(({ answer, error }) => error?.code ?? answer);
  expect(new Set(endings)).toEqual(new Set(['agent.interrupted', 'Late.']));
  expect(bpms.model.calls).toHaveLength(turns.length + 6);
});

it('lets a runner that is told to stop finish its turns, while the other takes the new ones', async () => {
  const { open, turns } = await openTurns();
  const exit = bpms.running('agent-runner')[0].process.stop('SIGTERM');
  expect((await times(6, () => admin.chat('Hi'))).map(({ answer }) => answer)).toEqual(Array(6).fill('Hello.'));
  open();
  expect([(await Promise.all(turns)).map(({ answer }) => answer), await exit]).toEqual([Array(8).fill('Late.'), 0]);
});

it('refuses at once while a queue is backed up, and shows its depth', async () => {
  await bpms.kill('SIGTERM', 'tool-executor');
  const gateway = client(bpms.running('gateway')[0].url, admin.token);
  const waiting = gateway.tool('filing_create', { subject: 'Waiting' });
  await until(() => gaugeValues('bpms.queue.depth', 'tool-calls').includes(1));
  const refusal = await until(() =>
    gateway.send('POST', '/api/v1/tools/filing_create', {}, { signal: AbortSignal.timeout(500) }),
  );
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([503, '5']);

  await Promise.allSettled([waiting, bpms.start()]);
  expect(await until(() => gateway.tool('filing_create', { subject: 'After' }))).toMatchObject({
    id: expect.any(String),
  });
});

it('shows a poison message to the operator alone, who can send it again', async () => {
  const producer = kafka().producer();
  await producer.connect();
  await producer
    .send({ topic: `${bpms.env.BPMS_CLUSTER_PREFIX}.queue.tool-calls`, messages: [{ value: '{"private' }] })
    .finally(() => producer.disconnect());
  const parked = async () => (await bpms.operator.tool('parked_message_list')).items;
  const first = await until(async () => (await parked())[0]);
  expect(first).toEqual({
    id: expect.any(String),
    queue: 'tool-calls',
    parkedAt: expect.any(String),
    reason: 'core.internal',
  });
  await expect(admin.tool('parked_message_list')).rejects.toMatchObject({ status: 403 });

  await bpms.operator.ok('POST', `/api/v1/parked-messages/${first.id}/redrive`);
  await until(async () => (await parked()).some(({ id }) => id !== first.id));
  await expect(bpms.operator.tool('parked_message_redrive', { messageId: first.id })).rejects.toMatchObject({
    status: 404,
  });
});

it('gives the same answers after Kafka and MongoDB are wiped, and sends no turn to the wrong provider meanwhile', async () => {
  await admin.tool('provider_set', { provider: 'own', model: 'chat', apiKey: 'tenant-key' });
  ownModel.script = () => 'From our own.';
  const { conversationId } = await admin.chat('Hi');
  await times(5, (index) => admin.tool('filing_create', { subject: `Filing ${index}` }));
  const answers = () =>
    Promise.all([
      admin.tool('filing_search'),
      admin.tool('user_list'),
      admin.audit('tool=filing_create'),
      admin.history(conversationId),
    ]);
  const before = await answers();
  expect(before[0].total).toBe(5);

  await bpms.kill('SIGKILL');
  await wipe(bpms.env.BPMS_CLUSTER_PREFIX);
  await bpms.start({}, ['gateway', 'agent-runner']);
  expect((await times(4, () => admin.chat('Hi'))).map(({ answer }) => answer)).toEqual(Array(4).fill('From our own.'));
  expect(bpms.model.calls).toEqual([]);
  await bpms.start();
  expect(await until(answers)).toEqual(before);
}, 240_000);

it("runs one busy tenant's calls without a conflict while a second and a third executor join", async () => {
  const numbers: string[] = [];
  let busy = true;
  const load = times(4, async () => {
    while (busy) numbers.push((await admin.tool('filing_create', { subject: 'Busy' })).number);
  });
  await bpms.addReplica('tool-executor');
  await bpms.addReplica('tool-executor');
  await Promise.race([load, bpms.start()]);
  const target = numbers.length + 60;
  await Promise.race([load, until(() => numbers.length >= target)]);
  busy = false;
  await load;

  expect(new Set(numbers).size).toBe(numbers.length);
  expect((await until(() => admin.tool('filing_search'))).total).toBe(numbers.length);
  expect(await admin.audit('tool=filing_create&outcome=failed')).toEqual([]);
}, 240_000);
