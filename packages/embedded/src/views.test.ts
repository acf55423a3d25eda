import {
  background,
  createViews,
  defineProjection,
  dropOutdatedViews,
  encodeCursor,
  envelop,
  findPage,
  systemOrigin,
} from '@bpms/kernel';
import { eventually, uniqueName } from '@bpms/kernel/testing';
import { temporaryPorts } from './testing/index.ts';

const table = { name: 'notes', fields: { rank: 'number' }, indexes: [['rank']] };
let ports, views, projection;
beforeAll(async () => {
  ports = await temporaryPorts();
  views = createViews(ports.log, ports.readStore);
});
beforeEach(() => {
  const name = uniqueName();
  const project = ({ event }, rows) => event.type === 'Noted' && rows.set(table, event.id, { rank: event.rank });
  projection = defineProjection({ name, version: 1, categories: [name], tables: [table], project });
});
afterAll(() => ports.close());

const append = (...events) => ports.log.append(`${projection.name}-acme`, 'any', envelop(systemOrigin('acme'), events));
const noted = (id, rank) => ({ type: 'Noted', id, rank });

/** Follows the log only until the view is current. */
async function caughtUp(which = projection) {
  const stop = background((signal) => views.follow(which, signal));
  return eventually(() => views.current(which)).finally(stop);
}
const ids = async (view) => (await view.find(table, { tenant: 'acme', limit: 9 })).map(({ id }) => id);

it('shows what was acknowledged, also when the last event is ignored, and resumes where it stopped', async () => {
  await append(noted('a'), { type: 'Ignored' });
  expect(await ids(await caughtUp())).toEqual(['a']);
  await append(noted('b'));
  expect(await ids(await caughtUp())).toEqual(['a', 'b']);
});

it('refuses to answer from a view that lags', async () => {
  await append(noted('a'));
  await expect(views.current(projection)).rejects.toMatchObject({ code: 'core.unavailable', retryAfterSeconds: 1 });
  expect(await ids(await views.open(projection))).toEqual([]);
});

it('builds a new version from the start of the log', async () => {
  await append(noted('a'));
  await caughtUp();
  const project = ({ event }, rows) => rows.set(table, event.id.toUpperCase(), {});
  expect(await ids(await caughtUp({ ...projection, version: 2, project }))).toEqual(['A']);
});

it.each([
  ['embedded', ['_v2', '_v2_g1', 's_v1']],
  ['cluster', ['_v2', '_v2_g1', '_v3', 's_v1']],
])('drops the views of versions that nothing follows, in the %s mode', async (mode, kept) => {
  const { name } = projection;
  for (const end of ['_v1', '_v1_g4', '_v2', '_v2_g1', '_v3', 's_v1']) await ports.readStore.open(name + end, [table]);
  await dropOutdatedViews({ ...ports, mode }, [{ ...projection, version: 2 }]);
  const left = (await ports.readStore.views()).filter((view) => view.startsWith(name));
  expect(left.sort()).toEqual(kept.map((end) => name + end));
});

it('pages by cursor, ends a full last page with no cursor, and refuses a foreign one', async () => {
  await append(noted('a', 2), noted('b'), noted('c', 1), noted('d'));
  const view = await caughtUp();
  const page = (cursor) => findPage(view, table, { tenant: 'acme', sort: 'rank' }, { limit: 2, cursor });
  const first = await page();
  expect(first.items).toEqual([{ id: 'b' }, { id: 'd' }]);
  expect(await page(first.nextCursor)).toEqual({
    items: [
      { id: 'c', rank: 1 },
      { id: 'a', rank: 2 },
    ],
    nextCursor: null,
  });
  for (const cursor of ['%%', encodeCursor([{}, 'a'])]) {
    await expect(page(cursor)).rejects.toMatchObject({ code: 'core.validation-failed' });
  }
});
