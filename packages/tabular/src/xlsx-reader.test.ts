import { FILINGS, NUMBERS, readRows, readValues, refusalOf, rowOf, workbookOf, zipOf } from './testing/files.ts';

const styled = (style, value) => [`s="${style}"`, `<v>${value}</v>`];
const shared = (index, reference) => [`r="${reference}" t="s"`, `<v>${index}</v>`];
const table = (...subjects) => [['Subject'], ...subjects.map((subject) => [subject])];

it('reads shared and formatted text from a table placed anywhere on a later sheet', async () => {
  const strings =
    '<si><t>Assunto</t></si><si><r><t>Roof </t></r><r><t>&amp; door_x000A_2</t></r><rPh><t>guide</t></rPh></si>';
  const Data = [rowOf(['March batch'], 1), rowOf([shared(0, 'C4')], 4), rowOf([shared(1, 'C9')], 9)];
  const file = await workbookOf({ Notes: [['Read me']], Old: table('x'), Data }, { strings, hidden: 'Old' });
  expect(await readRows(file, FILINGS)).toEqual([{ row: 9, values: { subject: 'Roof & door\n2' }, others: {} }]);
});

it('asks which sheet is meant when two have the columns', async () => {
  const file = await workbookOf({ March: table('a'), April: table('b'), Template: table() });
  expect(await refusalOf(readRows(file, FILINGS))).toBe(
    'table.sheet-ambiguous: The sheets "March", "April" all have the columns. Name one with "sheet".',
  );
  expect(await readValues(file, FILINGS, { sheet: 'april' })).toEqual([{ subject: 'b' }]);
  expect(await refusalOf(readRows(file, FILINGS, { sheet: 'May' }))).toBe(
    'table.sheet-missing: The workbook has no sheet "May". Its sheets are "March", "April", "Template".',
  );
});

it.each([
  [1900, 46451],
  [1904, 44989],
])('reads the day of a date cell in the %i system', async (system, serial) => {
  const dates = [styled(1, serial), styled(2, serial + 0.999), serial, ['t="d"', '<v>2027-03-05T23:00:00Z</v>']];
  const Data = [['Subject', 'Due'], ...dates.map((date) => ['x', date])];
  const file = await workbookOf({ Data }, { date1904: system === 1904 });
  expect(await readValues(file, FILINGS)).toEqual(dates.map(() => ({ subject: 'x', dueDate: '2027-03-05' })));
});

it('reads numbers as the identifiers that they show, and names those that Excel has changed', async () => {
  const cells = [
    ['', '<v>2.027000123E9</v>'],
    styled(3, 42),
    styled(4, 7),
    ['', '<f>A2+1</f><v>8</v>'],
    ['', '<f>A2+1</f>'],
    ['t="e"', '<v>#REF!</v>'],
    1234567890123450000,
    styled(1, 46451),
  ];
  const retype = 'Format the column as text and enter it again.';
  expect(await readValues(await workbookOf({ Data: [['No.'], ...cells.map((cell) => [cell])] }), NUMBERS)).toEqual([
    ...['2027000123', '000042', '7', '8'].map((number) => ({ number })),
    'Row 6, column "No.": it holds a formula that was never calculated in place of a value.',
    'Row 7, column "No.": it holds #REF! in place of a value.',
    `Row 8, column "No.": "1234567890123450000" has lost digits to rounding. ${retype}`,
    `Row 9, column "No.": it was turned into the date 2027-03-05. ${retype}`,
  ]);
});

const DAMAGED = 'table.damaged: The workbook is damaged or cut short. Save and upload it again.';
const compound = (name) => Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);

async function withChangedByte() {
  const file = await workbookOf({ Data: table('Lease') }, { compress: false });
  file.write('T', file.indexOf('Lease'));
  return file;
}

it.each([
  ['is cut short', async () => (await workbookOf({ Data: table('a') })).subarray(0, 500), DAMAGED],
  ['has a changed byte', withChangedByte, DAMAGED],
  ['nests without end', () => workbookOf({ Data: ['<a>'.repeat(99) + '</a>'.repeat(99)] }), DAMAGED],
  [
    'is an .xls',
    () => compound('Workbook'),
    'table.unsupported-format: The file is in an old Office format (.xls). Save it as .xlsx or CSV.',
  ],
  [
    'is encrypted',
    () => compound('EncryptedPackage'),
    'table.encrypted: The workbook is encrypted with a password. Save a copy without one.',
  ],
  [
    'is an .ods',
    () => zipOf({ 'content.xml': '<a/>' }),
    'table.unsupported-format: The file is an OpenDocument file. Save the table as .xlsx or CSV.',
  ],
  [
    'unpacks too far',
    () => workbookOf({ Data: [' '.repeat(2_000_000)] }),
    'table.too-large: Unpacked, the workbook has more than 2,000,000 bytes, the limit.',
  ],
  [
    'has too much shared text',
    () => workbookOf({ Data: table('a') }, { strings: '<si/>'.repeat(100_001) }),
    "table.too-large: Unpacked, the workbook's text has more than 500,000 bytes, the limit.",
  ],
  [
    'has an endless cell',
    () => workbookOf({ Data: table('a'.repeat(1_500_000)) }),
    'table.too-large: A cell of the workbook has more than 1,000,000 characters, the limit.',
  ],
])('refuses a workbook that %s, naming the cause', async (_, make, refusal) => {
  expect(await refusalOf(readRows(await make(), FILINGS, { limits: { unpackedBytes: 2_000_000 } }))).toBe(refusal);
});
