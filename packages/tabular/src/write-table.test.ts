import fc from 'fast-check';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { writeTable } from './index.ts';
import { FILINGS, limits, readRows, readValues } from './testing/files.ts';
import { openArchive } from './xlsx-archive.ts';

const SUBJECT = [{ header: 'subject' }];
const fileOf = (format, columns, rows) => buffer(writeTable(format, columns, [rows]));

/** The stored type, style and content of each cell under the header. */
async function storedCells(file) {
  const cells = [];
  await (
    await openArchive(file, limits)
  ).visit('xl/worksheets/sheet1.xml', {
    open: (name, { r, t, s }) => name === 'c' && cells.push({ r, t, s }),
    close: (name, text) => /^[vtf]$/.test(name) && (cells.at(-1)[name === 't' ? 'text' : name] = text),
  });
  return cells.filter(({ r }) => !/^[A-Z]+1$/.test(r));
}

const TYPED = [{ header: 'day', kind: 'date' }, { header: 'at', kind: 'time' }, { header: 'n' }, { header: 'list' }];
const TYPED_ROWS = [
  ['2027-03-05', '2027-03-05T15:00:00-03:00', -5, ['a', 'b']],
  ['1850-01-01', '2027-02-30', 1e15, null],
];

it('writes CSV that Excel reads as UTF-8, with ISO dates', async () => {
  expect(String(await fileOf('csv', TYPED, TYPED_ROWS))).toBe(
    '\uFEFFday,at,n,list\r\n2027-03-05,2027-03-05T18:00:00.000Z,-5,"a, b"\r\n1850-01-01,2027-02-30,1000000000000000,\r\n',
  );
});

it('writes dates and numbers as such in a workbook, and as text those that it cannot hold', async () => {
  expect(await storedCells(await fileOf('xlsx', TYPED, TYPED_ROWS))).toEqual([
    { r: 'A2', s: '2', v: '46451' },
    { r: 'B2', s: '3', v: '46451.75' },
    { r: 'C2', s: '5', v: '-5' },
    { r: 'D2', t: 'inlineStr', text: 'a, b' },
    { r: 'A3', t: 'inlineStr', text: '1850-01-01' },
    { r: 'B3', t: 'inlineStr', text: '2027-02-30' },
    { r: 'C3', t: 'inlineStr', text: '1000000000000000' },
  ]);
});

it.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' ＝1', "' ＝1"],
  ['\t=1', `"'\t'=1"`],
  ['a;=1', `"a;'=1"`],
  ['a\n=1', `"a\n'=1"`],
])('keeps %j from becoming a formula', async (text, field) => {
  expect(String(await fileOf('csv', [{ header: text }], [[text]]))).toBe(`\uFEFF${field}\r\n${field}\r\n`);
  expect(await storedCells(await fileOf('xlsx', SUBJECT, [[text]]))).toMatchObject([{ t: 'inlineStr', text }]);
});

it('continues a text that is too long for a cell at the end of its row, and reads it back whole', async () => {
  const subject = '😀'.repeat(35_000);
  const file = await fileOf('xlsx', [...SUBJECT, { header: 'due', kind: 'date' }], [[subject, '2027-03-05']]);
  expect((await storedCells(file)).map(({ r, text }) => [r, text?.length, text?.slice(0, 14)])).toEqual([
    ['A2', 32_766, '😀'.repeat(7)],
    ['B2', undefined, undefined],
    ['C2', 32_766, '[continues A] '],
    ['D2', 4496, '[continues A] '],
  ]);
  expect(await readValues(file, FILINGS)).toEqual([{ subject, dueDate: '2027-03-05' }]);
});

describe.each(['csv', 'xlsx'])('a %s export', (format) => {
  const awkward = [...`"',;|\t\r\n =+-@<&\0\x01\x1B\uFFFE`, '_x0041', '_x000D_', '#N/A', 'sep=', '007', ']]>'];
  const text = fc
    .string({ unit: fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: 'binary', maxLength: 2 })) })
    .map((value) => value.trim());
  const day = fc
    .date({ min: new Date('1800-01-01'), max: new Date('2200-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));

  it('reads back unchanged', async () => {
    const columns = [...SUBJECT, { header: 'Due date', kind: 'date' }, { header: '=Note' }];
    const table = fc.array(fc.tuple(text.filter(Boolean), day, text), { minLength: 1, maxLength: 30, size: 'max' });
    const property = fc.asyncProperty(table, async (rows) => {
      expect(await readRows(await fileOf(format, columns, rows), FILINGS, { keepOthers: true })).toEqual(
        rows.map(([subject, dueDate, note], index) => ({
          row: index + 2,
          values: { subject, dueDate },
          others: note ? { '=Note': note } : {},
        })),
      );
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  it('fails when its rows do, rather than end as a shorter file', async () => {
    const lost = new Error('The store is gone.');
    async function* batches() {
      yield [['a']];
      throw lost;
    }
    await expect(buffer(writeTable(format, SUBJECT, batches()))).rejects.toBe(lost);
  });

  it('closes its rows when the consumer stops', async () => {
    let closed = false;
    async function* batches() {
      try {
        for (;;) yield [['a'.repeat(1000)]];
      } finally {
        closed = true;
      }
    }
    const bytes = writeTable(format, SUBJECT, batches());
    await bytes.next();
    await bytes.return();
    expect(closed).toBe(true);
  });

  it('waits for a slow consumer and writes more rows than a sheet holds within a 48 MB heap', async () => {
    const folder = await mkdtemp(join(tmpdir(), 'bpms-export-'));
    try {
      const script = fileURLToPath(new URL('testing/large-export.ts', import.meta.url));
      const path = join(folder, 'export');
      const flags = ['--max-old-space-size=48', '--import', 'tsx'];
      const { stdout } = await promisify(execFile)(process.execPath, [...flags, script, format, path]);
      const { drawn, drawnDuringStall } = JSON.parse(stdout);
      expect(drawn).toBe(1_048_576);
      expect(drawnDuringStall).toBeLessThan(50_000);
      const file = await readFile(path);
      const subject = 'Request number 1048576 for a building permit';
      if (format === 'csv') expect(String(file.subarray(-subject.length - 2))).toBe(`${subject}\r\n`);
      else
        expect(await readRows(file, FILINGS, { sheet: 'Sheet2' })).toEqual([
          { row: 2, values: { subject }, others: {} },
        ]);
    } finally {
      await rm(folder, { recursive: true });
    }
  }, 180_000);
});
