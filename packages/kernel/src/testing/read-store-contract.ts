import { LOG_START } from '../events.ts';
import { scanRows } from '../paging.ts';
import {
  ALL_TENANTS,
  type Change,
  type Filter,
  type Query,
  type ReadStore,
  type Table,
  type View,
  type Where,
} from '../ports/read-store.ts';
import { searchWords } from '../projection.ts';
import { collect, uniqueName, upTo } from './support.ts';

interface Item {
  id: string;
  name?: string | null;
  size?: number | null;
  open?: boolean;
  tags?: string[];
  extra?: unknown;
}

const items: Table<Item> = {
  name: 'items',
  fields: { name: 'string', size: 'number', open: 'boolean', tags: 'strings' },
  indexes: [['name'], ['size'], ['open', 'size'], ['tags']],
  searchable: true,
  tallies: [['open', 'size']],
  facets: ['name'],
  bounds: ['size'],
};
const others: Table<Item> = { name: 'others', fields: {}, indexes: [] };

const at = (n: number) => String(n).padStart(16, '0');
const base = (n: number) => ({ table: 'items', tenant: 'acme', position: at(n) });
const set = (n: number, id: string, fields: Omit<Item, 'id'> = {}, text?: string): Change => ({
  ...base(n),
  op: 'set',
  id,
  fields,
  words: text === undefined ? undefined : searchWords(text),
});
const remove = (n: number, id: string): Change => ({ ...base(n), op: 'delete', id });
const removeWhere = (n: number, where: Where<Item>): Change => ({ ...base(n), op: 'delete-where', where });
const foreign = (change: Change): Change => ({ ...change, tenant: 'globex' });

export function readStoreContract(open: () => ReadStore | Promise<ReadStore>): void {
  let store: ReadStore;
  let view: View;
  let name: string;
  beforeAll(async () => void (store = await open()));

  const openView = async () => void (view = await store.open((name = uniqueName()), [items, others]));
  const write = (...changes: Change[]) => view.write(changes, changes[changes.length - 1].position);
  const rows = (query: Partial<Query<Item>> = {}) => view.find(items, { tenant: 'acme', limit: 100, ...query });
  const ids = async (query: Partial<Query<Item>> = {}) => (await rows(query)).map(({ id }) => id).join(' ');

  describe('changes', () => {
    beforeEach(openView);
    afterEach(() => store.drop(name));

    it('replaces the given fields whole, and keeps the others', async () => {
      await write(set(1, 'a', { name: 'first', size: 1, open: true, extra: { a: 1, b: [null] } }));
      await write(set(2, 'a', { name: '$size', size: null, open: undefined, extra: { 'c.d': '$name', e: null } }));
      expect(await rows()).toEqual([
        { id: 'a', name: '$size', size: null, open: true, extra: { 'c.d': '$name', e: null } },
      ]);
      expect([await ids({ where: { name: 'first' } }), await ids({ where: { open: true } })]).toEqual(['', 'a']);
    });

    it('counts rows as they change and go, however often a change is delivered', async () => {
      const changes = [
        set(1, 'a', { name: 'x', open: true }, 'word'),
        set(2, 'b', { name: 'x', open: true, size: 1 }, 'word'),
        set(3, 'c', { name: 'x', open: true }, 'word'),
        set(4, 'a', { name: 'y', open: false }),
        remove(5, 'b'),
      ];
      for (const change of changes) await write(change);
      await write(...changes);
      expect(await view.countBy(items, { tenant: 'acme' }, ['open', 'size'], 9)).toEqual([
        { key: [false, null], count: 1 },
        { key: [true, null], count: 1 },
      ]);
      const named = { tenant: 'acme', words: ['word'], where: { name: 'x' } };
      expect([await ids(named), await view.count(items, named)]).toEqual(['c', 1]);
    });

    it('keeps tables and tenants apart', async () => {
      await write(set(1, 'a', { size: 1 }), foreign(set(2, 'a', { size: 2 })), { ...set(3, 'a'), table: 'others' });
      await write(removeWhere(4, {}));
      expect(await rows({ tenant: ALL_TENANTS })).toEqual([{ id: 'a', size: 2, tenant: 'globex' }]);
      expect(await view.find(others, { tenant: 'acme', limit: 9 })).toEqual([{ id: 'a' }]);
    });

    it('applies the changes of one event in order, and gives the same rows when they come again', async () => {
      const changes = [
        set(1, 'a', { name: 'gone', size: 1 }, 'old'),
        remove(1, 'a'),
        set(1, 'a', { size: 2 }),
        set(1, 'b', { size: 3 }),
        removeWhere(1, { size: 3 }),
        set(2, 'c', { size: 3 }),
      ];
      for (let delivery = 0; delivery < 2; delivery++) {
        await write(...changes);
        expect(await rows()).toEqual([
          { id: 'a', size: 2 },
          { id: 'c', size: 3 },
        ]);
        expect(await ids({ words: ['old'] })).toBe('');
      }
    });

    it('ignores changes older than a row, than its deletion or than a deletion that came before it', async () => {
      await write(set(1, 'b'), set(2, 'c', { size: 9 }));
      await write(set(5, 'a', { size: 5 }), remove(5, 'b'), removeWhere(5, { size: 9 }), remove(5, 'd'));
      await write(...['a', 'b', 'c', 'd'].map((id) => set(3, id, { size: 3 })), remove(4, 'a'), removeWhere(4, {}));
      expect([await rows(), await view.checkpoint()]).toEqual([[{ id: 'a', size: 5 }], at(5)]);
    });

    it('hides deleted rows from every query, and creates them anew with none of their old fields', async () => {
      await write(set(1, 'a', { name: 'old', tags: ['x'] }, 'word'), set(1, 'b', {}, 'word'), remove(2, 'a'));
      await store.scavenge();
      expect([await ids({ words: ['word'] }), await view.count(items, { tenant: 'acme' })]).toEqual(['b', 1]);
      expect(await view.countBy(items, { tenant: 'acme' }, ['name'], 9)).toEqual([{ key: [null], count: 1 }]);
      await write(set(3, 'a', { size: 1 }));
      expect(await rows({ where: { id: 'a' } })).toEqual([{ id: 'a', size: 1 }]);
      expect([await ids({ words: ['word'] }), await ids({ where: { tags: { has: 'x' } } })]).toEqual(['b', '']);
    });

    it('keeps words and lists until each is replaced', async () => {
      const found = () =>
        Promise.all([
          ...['old', 'new'].map((word) => ids({ words: [word] })),
          ...['old', 'new'].map((has) => ids({ where: { tags: { has } } })),
        ]);
      await write(set(1, 'a', { tags: ['old'] }, 'old'), set(2, 'a', { tags: ['new'] }));
      expect(await found()).toEqual(['a', '', '', 'a']);
      await write(set(3, 'a', {}, 'new'));
      expect(await found()).toEqual(['', 'a', '', 'a']);
    });

    it('tells a waiter when the checkpoint arrives, also with no changes, or that the time is up', async () => {
      expect([await view.checkpoint(), await view.reach(LOG_START, 1000)]).toEqual([LOG_START, true]);
      const waiting = view.reach(at(2), 30_000);
      await view.write([], at(1));
      expect(await view.reach(at(2), 20)).toBe(false);
      await view.write([], at(3));
      expect([await waiting, await view.checkpoint()]).toEqual([true, at(3)]);
    });

    it('keeps rows and checkpoint when opened again, and loses both when dropped', async () => {
      await write(set(1, 'a'), remove(2, 'b'));
      view = await store.open(name, [{ ...items, indexes: [...items.indexes, ['name', 'size']] }, others]);
      expect([await ids(), await view.checkpoint()]).toEqual(['a', at(2)]);
      expect(await store.views()).toContain(name);
      await store.drop(name);
      expect(await store.views()).not.toContain(name);
      view = await store.open(name, [items, others]);
      expect(await view.checkpoint()).toBe(LOG_START);
      await write(set(1, 'b'));
      expect(await ids()).toBe('b');
    });
  });

  describe('queries', () => {
    beforeAll(async () => {
      await openView();
      await write(
        set(1, 'a', { name: 'apple', size: 10, open: true, tags: ['red', 'Role:A b'] }, 'Crème brûlée 42'),
        set(1, 'b', { name: 'Zebra', size: 9, open: false, tags: ['red', 'blue'] }, 'creme fraiche'),
        set(1, 'c', { name: '😀', size: 10, open: true, tags: [] }, 'the 東京 office'),
        set(1, 'd', { name: null, size: null, open: false }, 'red offices'),
        set(1, 'e'),
        set(1, 'f', { name: '\uffee', size: -1.5, open: true }),
        foreign(set(1, 'g', { name: 'apple', size: 10, open: true, tags: ['red'] }, 'creme')),
      );
    });
    afterAll(() => store.drop(name));

    it.each<[Partial<Filter<Item>>, string]>([
      [{ where: { name: undefined } }, 'a b c d e f'],
      [{ where: { name: 'apple' } }, 'a'],
      [{ where: { name: 'Apple' } }, ''],
      [{ where: { name: null } }, 'd e'],
      [{ where: { open: false } }, 'b d'],
      [{ where: { open: true, size: 10 } }, 'a c'],
      [{ where: { id: { in: ['a', 'g', ...upTo(2000).map(String)] } } }, 'a'],
      [{ where: { size: { in: [9, null] } } }, 'b d e'],
      [{ where: { size: { in: [] } } }, ''],
      [{ where: { size: { ne: 10 } } }, 'b d e f'],
      [{ where: { size: { ne: null } } }, 'a b c f'],
      [{ where: { size: { lt: 10, gte: undefined } } }, 'b f'],
      [{ where: { size: { gt: -1.5, lte: 9 } } }, 'b'],
      [{ where: { name: { gte: 'apple' } } }, 'a c f'],
      [{ where: { tags: { has: 'red' } } }, 'a b'],
      [{ where: { tags: { has: 'Role:A b' } } }, 'a'],
      [{ where: { tags: { has: 'role:a b' } } }, ''],
      [{ where: { open: true }, anyOf: [{ size: -1.5 }, { tags: { has: 'red' } }] }, 'a f'],
      [{ anyOf: [] }, ''],
      [{ words: [] }, 'a b c d e f'],
      [{ words: ['creme'] }, 'a b'],
      [{ words: ['creme', '42'] }, 'a'],
      [{ words: ['crem'] }, ''],
      [{ words: ['red'] }, 'd'],
      [{ words: ['the', 'office', '京'] }, 'c'],
      [{ words: ['creme'], where: { open: false, tags: { has: 'red' } } }, 'b'],
      [{ tenant: 'nobody', words: ['creme'] }, ''],
      [{ tenant: ALL_TENANTS, where: { size: 10 } }, 'a c g'],
      [{ tenant: ALL_TENANTS, words: ['creme'], where: { tags: { has: 'red' } } }, 'a b g'],
    ])('finds and counts the rows of filter %#', async (filter, expected) => {
      const count = await view.count(items, { tenant: 'acme', ...filter });
      expect([await ids(filter), count]).toEqual([expected, expected.split(' ').filter(Boolean).length]);
    });

    it.each<[Partial<Query<Item>>, string]>([
      [{}, 'a b c d e f'],
      [{ sort: 'size' }, 'd e f b a c'],
      [{ sort: 'name' }, 'd e b a f c'],
      [{ sort: 'open' }, 'e b d a c f'],
      [{ sort: 'size', where: { size: { gte: 0, lte: 10 } } }, 'b a c'],
      [{ sort: 'size', words: ['creme'] }, 'b a'],
      [{ sort: 'size', anyOf: [{ open: false }, { size: 10 }] }, 'd b a c'],
      [{ sort: 'size', tenant: ALL_TENANTS }, 'd e f b a c g'],
    ])('pages through %j as %s, and backwards', async (query, expected) => {
      for (const descending of [false, true]) {
        for (const pageSize of [1, 4]) {
          const pages = await collect(scanRows(view, items, { tenant: 'acme', ...query, descending }, pageSize));
          const found = pages.flat().map(({ id }) => id);
          expect((descending ? found.reverse() : found).join(' ')).toBe(expected);
          expect(pages).toHaveLength(Math.ceil(found.length / pageSize));
        }
      }
    });

    it('counts each combination of values in ascending order, up to the limit', async () => {
      expect(await view.countBy(items, { tenant: 'acme' }, ['open', 'size'], 9)).toEqual([
        { key: [null, null], count: 1 },
        { key: [false, null], count: 1 },
        { key: [false, 9], count: 1 },
        { key: [true, -1.5], count: 1 },
        { key: [true, 10], count: 2 },
      ]);
      expect(await view.countBy(items, { tenant: 'acme' }, ['size'], 1)).toEqual([{ key: [null], count: 2 }]);
      expect(await view.countBy(items, { tenant: ALL_TENANTS, words: ['creme'] }, ['name'], 9)).toEqual([
        { key: ['Zebra'], count: 1 },
        { key: ['apple'], count: 2 },
      ]);
    });
  });
}
