import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { createFiles } from '@bpms/files';
import {
  background,
  coreProblem,
  createKeys,
  createSettings,
  createViews,
  defineProjection,
  defineTool,
  envelop,
  pause,
  streamName,
} from '@bpms/kernel';
import { z } from 'zod';
import { gate, until } from '../../../test/support/wait.ts';
import { createOperations } from './operations.ts';

const stops = [];
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

/** Real stores. Access, the audit trail, the inbox and the tool pipeline are stand-ins; the journeys use the real ones. */
async function setUp(bpms = {}) {
  const ports = await temporaryPorts();
  stops.push(ports.close);
  const credential = { kind: 'session', tenant: 'a', userId: 'ana', id: 's', issuedAt: 0 };
  const caller = { tenant: 'a', userId: 'ana', credential, authorities: new Set(['things.manage']) };
  const views = createViews(ports.log, ports.readStore);
  const core = {
    ...ports,
    views,
    settings: createSettings({}, { bpms }),
    keys: createKeys(ports.rootSecret),
    logger: silentLogger,
    publicUrl: 'http://127.0.0.1',
    access: { resolve: async () => caller },
    audit: { record: async () => undefined, latest: () => [] },
    tools: { executeBatch: ({ tool, calls }) => Promise.allSettled(calls.map(({ input }) => tool.run(input))) },
  };
  const notices = [];
  const notifications = { notify: async ({ type }) => void notices.push(type) };
  const operations = createOperations(core, { files: createFiles(core), notifications, pacedBy: () => [] });
  const follow = (projection) => stops.push(background((signal) => views.follow(projection, signal)));
  operations.feature.projections.forEach(follow);
  for (const start of Object.values(operations.feature.start)) stops.push(await start());

  const context = () => ({ caller, origin: { tenant: 'a', surface: 'rest', commandId: randomUUID() } });
  const tool = (name, input) => operations.feature.tools.find((tool) => tool.name === name).run(input, context());
  const get = ({ operationId }) => tool('operation_get', { operationId });
  const endOf = (started) => until(async () => (await get(started)).status !== 'working' && get(started));
  const plain = (run) => {
    const start = operations.define({ name: 'thing_do', authorities: ['things.manage'], run });
    return (input = {}) => start(input, context());
  };
  return { ...ports, core, operations, notices, caller, follow, context, tool, get, endOf, plain };
}

const named = { name: 'thing_do', authorities: ['things.manage'] };
const itemTool = (run) =>
  defineTool({
    ...named,
    description: '',
    toolset: 't',
    behavior: 'mutating',
    input: z.int(),
    output: z.unknown(),
    run,
  });
const numbers = (count) => () => Array.from({ length: count }, (_, input) => ({ input }));

it('gives a worker an input far larger than one append', async () => {
  const { plain, endOf } = await setUp();
  const input = { text: 'é😀"\n'.repeat(300_000) };
  const start = plain(async (given) => ({ succeeded: Number(given.text === input.text) }));
  expect((await endOf(await start(input))).result.succeeded).toBe(1);
});

it('goes on from its checkpoint after a store was unavailable', async () => {
  const { plain, endOf } = await setUp();
  const start = plain(async (_input, { checkpoint, progress }) => {
    if (checkpoint) return { succeeded: 1, details: { checkpoint } };
    await progress(1, 2, 'half');
    throw coreProblem('core.unavailable', 'Not now.');
  });
  expect((await endOf(await start())).result.details).toEqual({ checkpoint: 'half' });
});

it('shows all as done once it has completed, whatever it reported last', async () => {
  const { plain, endOf } = await setUp();
  const start = plain((_input, { progress }) => progress(0, 8).then(() => ({ succeeded: 8 })));
  expect((await endOf(await start())).progress).toEqual({ done: 8, total: 8 });
});

it('fails on a defect without showing its message', async () => {
  const { plain, endOf } = await setUp();
  const { status, error } = await endOf(await plain(() => Promise.reject(new Error('secret')))());
  expect([status, error]).toEqual([
    'failed',
    { status: 500, code: 'core.internal', detail: 'Something went wrong on the server.' },
  ]);
});

it('tells the owner of a scheduled operation only of a failure', async () => {
  const { operations, context, endOf, notices } = await setUp({ limits: { 'concurrent-operations-per-tenant': 1 } });
  const start = operations.define({
    ...named,
    run: async (ok) => (ok ? { succeeded: 1 } : Promise.reject(new Error())),
  });
  const byTimer = ({ caller, origin }) => ({ caller, origin: { ...origin, surface: 'system' } });
  await endOf(await start(true, byTimer(context())));
  await start(false, byTimer(context()));
  await until(() => notices.length > 0);
  expect(notices).toEqual(['operation.failed']);
});

it('cancels a waiting operation at once and a running one by its signal, and refuses a full queue', async () => {
  const limits = { 'concurrent-operations-per-tenant': 1, 'queued-operations-per-tenant': 1 };
  const { plain, endOf, tool } = await setUp({ limits });
  const started = gate();
  const start = plain(async (_input, { signal, progress }) => {
    started.open();
    await once(signal, 'abort');
    await progress(1);
  });
  const running = await start();
  await started.opened;
  const waiting = await start();
  await expect(start()).rejects.toMatchObject({ status: 429, code: 'operation.queue-full' });
  expect((await tool('operation_cancel', waiting)).status).toBe('cancelled');
  await tool('operation_cancel', running);
  expect((await endOf(running)).status).toBe('cancelled');
});

it("lets a token cancel its user's operation only within its own authorities", async () => {
  const { operations, plain, endOf, context, caller } = await setUp();
  const { operationId } = await plain((_input, { signal }) =>
    pause(60_000, signal).then(() => signal.throwIfAborted()),
  )();
  const credential = { ...caller.credential, kind: 'mcp-token', id: 't' };
  const cancelWith = (...authorities) =>
    operations.feature.tools
      .find(({ name }) => name === 'operation_cancel')
      .run({ operationId }, { ...context(), caller: { ...caller, credential, authorities: new Set(authorities) } });
  await expect(cancelWith('things.read')).rejects.toMatchObject({ code: 'core.authority-required' });
  await cancelWith('things.manage');
  expect((await endOf({ operationId })).status).toBe('cancelled');
});

it('stores an export, and deletes the record, the input and the file when their time is up', async () => {
  const { operations, context, endOf, get, tool, blobs, log } = await setUp({ operations: { retention: '2s' } });
  const table = async () => ({ name: 'things', columns: [{ header: 'Name' }], total: 2, pages: [[['a']], [['b']]] });
  const started = await operations.defineExport({ ...named, table })({ format: 'csv' }, context());
  const { operationId } = started;
  const key = `people/a/ana/operations/${operationId}/result`;
  const { progress, result } = await endOf(started);
  expect([progress, result.succeeded]).toEqual([{ done: 2, total: 2 }, 2]);
  expect(await text((await blobs.get(key)).content)).toBe('Name\r\na\r\nb\r\n');

  const isErased = (category) =>
    log.read(streamName(category, 'a', operationId)).then(
      () => false,
      ({ code }) => code === 'core.stream-erased',
    );
  await until(() => isErased('operation'));
  expect([await isErased('input'), await blobs.get(key), (await tool('operation_list', {})).items]).toEqual([
    true,
    undefined,
    [],
  ]);
  await expect(get(started)).rejects.toMatchObject({ code: 'operation.not-found' });
});

it('repeats a batch in which a store was unavailable, and then lists the items that it applied', async () => {
  const { operations, context, endOf, caller } = await setUp();
  let outages = 1;
  const tool = itemTool(async (n) => {
    if (n === 260 && outages-- > 0) throw coreProblem('core.unavailable', 'Not now.');
    if (n % 100 !== 60) throw coreProblem('core.not-found', 'No such thing.');
  });
  const bulk = operations.defineBulk({ ...named, tool, items: numbers(300), projections: [] });
  const { operationId, result } = await endOf(await bulk.start({}, context()));
  const applied = [];
  for await (const { input } of await bulk.applied(caller, operationId)) applied.push(input);
  expect([result.succeeded, result.failedCount, applied]).toEqual([3, 297, [60, 160, 260]]);
});

it.each(['core.authority-required', 'core.authentication-required'] as const)(
  'counts what a cut batch applied, and calls the rest unknown, when %s refuses its repeat',
  async (code) => {
    const { core, operations, context, endOf } = await setUp();
    const repeated = [];
    core.tools.executeBatch = async ({ commandId, cause, calls }) => {
      core.audit.latest = () => [
        { cause, commandId: calls[1].commandId, outcome: 'unknown' },
        { cause, commandId: calls[0].commandId, outcome: 'succeeded' },
        { cause, commandId, outcome: 'started' },
      ];
      core.tools.executeBatch = async (again) => {
        repeated.push(...again.calls.map(({ input }) => input));
        const reason = coreProblem(code, 'No.');
        return reason.status === 401 ? Promise.reject(reason) : [{ status: 'rejected', reason }];
      };
      throw coreProblem('core.unavailable', 'Not now.');
    };
    const bulk = operations.defineBulk({ ...named, tool: itemTool(() => 0), items: numbers(2), projections: [] });
    const { result } = await endOf(await bulk.start({}, context()));
    expect([repeated, result.succeeded, result.failed.map(({ row, code }) => [row, code])]).toEqual([
      [1],
      1,
      [[2, 'operation.outcome-unknown']],
    ]);
  },
);

it('holds bulk work back while a projection lags', async () => {
  const { operations, context, endOf, get, log, follow } = await setUp();
  const projection = defineProjection({
    name: 'things',
    version: 1,
    categories: ['thing'],
    tables: [],
    project: () => undefined,
  });
  await log.append(streamName('thing', 'a'), 'any', envelop(context().origin, [{ type: 'ThingMade' }]));
  const bulk = operations.defineBulk({
    ...named,
    tool: itemTool(async () => 0),
    items: numbers(5000),
    projections: [projection],
  });
  const started = await bulk.start({}, context());
  await until(async () => (await get(started)).progress.done >= 750);
  await pause(300);
  expect((await get(started)).progress).toEqual({ done: 750, total: 5000 });
  follow(projection);
  expect((await endOf(started)).result.succeeded).toBe(5000);
});
