import { Readable } from 'node:stream';
import { openTable, writeTable } from './index.ts';
import { FILINGS, limits, refusalOf } from './testing/files.ts';

const sourceOf = (text) => () => Readable.from([Buffer.from(text)]);
const options = { columns: FILINGS, limits };

it.each(['csv', 'xlsx'])('counts the rows of a %s file and resumes after those already done', async (format) => {
  const headers = ['Asunto', 'Plazo', 'Zona'].map((header) => ({ header }));
  const rows = [...'abcd'].map((subject, index) => [subject, `${13 - index}/01/2027`, 'north']);
  const table = await openTable(() => writeTable(format, headers, [rows]), options);
  expect(table).toEqual({
    rowCount: 4,
    headers: { subject: 'Asunto', dueDate: 'Plazo' },
    otherHeaders: ['Zona'],
    batches: expect.any(Function),
  });
  const row = (number, subject, dueDate) => ({ row: number, values: { subject, dueDate }, others: {} });
  expect(await Readable.from(table.batches({ size: 2, skip: 1 })).toArray()).toEqual([
    [row(3, 'b', '2027-01-12'), row(4, 'c', '2027-01-11')],
    [row(5, 'd', '2027-01-10')],
  ]);
});

it('refuses a file that is damaged far from its start, before giving any row', async () => {
  expect(await refusalOf(openTable(sourceOf(`subject\n${'a\n'.repeat(500)}"cut`), options))).toBe(
    'table.damaged: Row 502 opens a quote that is not closed. The file may be cut short.',
  );
});

it('stops reading a source at the size limit', async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(400, 'a');
  }
  expect(await refusalOf(openTable(endless, { ...options, limits: { ...limits, uploadBytes: 1000 } }))).toBe(
    'table.too-large: The file has more than 1,000 bytes, the limit.',
  );
});

it('passes on the failure of its source', async () => {
  const gone = new Error('The upload is gone.');
  await expect(openTable(() => Promise.reject(gone), options)).rejects.toBe(gone);
});

it('gives no more rows once its signal is aborted', async () => {
  const controller = new AbortController();
  const table = await openTable(sourceOf('subject\na\nb\nc'), { ...options, signal: controller.signal });
  const batches = table.batches({ size: 1 });
  await batches.next();
  controller.abort(new Error('Draining.'));
  await expect(batches.next()).rejects.toBe(controller.signal.reason);
});
