import { background, createViews, defineProjection, envelop, systemOrigin, type Stop } from '@bpms/kernel';
import { eventually, uniqueName } from '@bpms/kernel/testing';
import { temporaryPorts } from './testing/index.ts';

const table = { name: 'notes', fields: { stream: 'string' }, indexes: [['stream']] };
let ports, views, replica, projection, stopFollowing: Stop;
beforeAll(async () => void (ports = await temporaryPorts()));
afterAll(() => ports.close());

function project({ stream, event }, rows) {
  if (event.type === 'StreamErased') rows.deleteWhere(table, { stream });
  else rows.set(table, event.id, { stream, text: event.text });
}
const follow = () => (stopFollowing = background((signal) => replica.follow(projection, signal)));
beforeEach(() => {
  const name = uniqueName();
  projection = defineProjection({ name, version: 1, categories: [name], tables: [table], project });
  // Each has its own memory of which copy serves, as two processes would.
  [views, replica] = [1, 2].map(() => createViews(ports.log, ports.readStore));
  follow();
});
afterEach(() => stopFollowing());

const streamOf = (key: string) => `${projection.name}-acme:${key}`;
const note = (ids: string[], text = 'text', key = 'main') =>
  ports.log.append(
    streamOf(key),
    'any',
    envelop(
      systemOrigin('acme'),
      ids.map((id) => ({ type: 'Noted', id, text })),
    ),
  );
const rebuild = (options = {}) =>
  views.rebuild(projection, { tenants: ['acme'], swap: true, signal: new AbortController().signal, ...options });
const current = () => eventually(() => replica.current(projection));
const ids = async (view) => (await view.find(table, { tenant: 'acme', limit: 9 })).map(({ id }) => id);
const copies = async () =>
  (await ports.readStore.views())
    .filter((name) => name.startsWith(projection.name))
    .map((name) => name.slice(projection.name.length))
    .sort();

async function corrupt(...changes: object[]) {
  const view = await current();
  const position = await view.checkpoint();
  await view.write(
    changes.map((change) => ({ table: 'notes', tenant: 'acme', position, ...change })),
    position,
  );
}

it('finds the rows that differ, and repairs them only when asked to swap', async () => {
  await note(Array.from({ length: 2100 }, (_, index) => `n${1000 + index}`));
  await corrupt(
    { op: 'delete', id: 'n1000' },
    { op: 'set', id: 'n2000', fields: { text: 'wrong' } },
    { op: 'set', id: 'z', fields: {} },
  );
  const examples = ['n1000', 'n2000', 'z'].map((id) => ({ table: 'notes', tenant: 'acme', id }));

  expect(await rebuild({ swap: false })).toEqual({ rows: 2101, differences: 3, examples });
  expect(await copies()).toEqual(['_v1']);
  expect(await rebuild()).toEqual({ rows: 2101, differences: 3, examples });
  expect(await copies()).toEqual(['_v1_g2']);
  expect(await rebuild({ swap: false })).toEqual({ rows: 2100, differences: 0, examples: [] });
});

it('keeps answering, also through a view that was opened before, while writes and other rebuilds go on', async () => {
  await note(['a']);
  const held = await current();
  let rebuilding = true;
  const rebuilds = Promise.all([rebuild(), rebuild()]).finally(() => (rebuilding = false));
  for (let version = 0; rebuilding; version++) {
    await note(['a'], `version ${version}`);
    expect(await (await current()).find(table, { tenant: 'acme', limit: 9 })).toMatchObject([
      { text: `version ${version}` },
    ]);
  }
  expect((await rebuilds).map(({ differences }) => differences)).toEqual([0, 0]);
  await note(['b']);
  expect([await ids(await current()), await ids(held)]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

it('drops the shadow and keeps the serving view when it is cancelled', async () => {
  await note(['a']);
  await current();
  const cancel = new AbortController();
  const onProgress = () => cancel.abort(new Error('Cancelled'));
  await expect(rebuild({ signal: cancel.signal, onProgress })).rejects.toThrow('Cancelled');
  expect([await copies(), await ids(await current())]).toEqual([['_v1'], ['a']]);
});

it('erases from a shadow that a crash left behind, and carries on with it', async () => {
  await note(['kept']);
  await note(['personal'], 'text', 'person');
  await current();
  const position = await ports.log.head(projection.categories);
  const started = envelop(systemOrigin('_installation'), [{ type: 'ViewRebuildStarted', generation: 1 }]);
  await ports.log.append(`view-_installation:${projection.name}_v1`, 'any', started);
  const shadow = await ports.readStore.open(`${projection.name}_v1_g1`, [table]);
  const rows = await (await current()).find(table, { tenant: 'acme', limit: 9 });
  const copied = rows.map(({ id, ...fields }) => ({ op: 'set', table: 'notes', tenant: 'acme', position, id, fields }));
  await shadow.write(copied, position);

  await ports.log.erase(streamOf('person'));
  expect([await ids(await current()), await ids(shadow)]).toEqual([['kept'], ['kept']]);
  expect(await rebuild()).toEqual({ rows: 1, differences: 0, examples: [] });
  expect(await copies()).toEqual(['_v1_g1']);
});

it('serves the same rows after the read store is lost', async () => {
  await note(['a']);
  await rebuild();
  await stopFollowing();
  await ports.readStore.drop(`${projection.name}_v1_g1`);
  replica = createViews(ports.log, ports.readStore);
  follow();
  expect([await ids(await current()), await copies()]).toEqual([['a'], ['_v1_g1']]);
});

it('never goes back behind a position that it has reached, though the copy that is swapped in lacks it', async () => {
  await note(['a']);
  const held = await replica.open(projection);
  expect(await held.reach(await ports.log.head(projection.categories), 30_000)).toBe(true);
  await stopFollowing();
  const swap = ['ViewRebuildStarted', 'ViewSwapped'].map((type) => ({ type, generation: 1 }));
  await ports.log.append(
    `view-_installation:${projection.name}_v1`,
    'any',
    envelop(systemOrigin('_installation'), swap),
  );
  await expect(ids(held)).rejects.toMatchObject({ code: 'core.unavailable' });
  follow();
  expect(await eventually(() => ids(held))).toEqual(['a']);
});
