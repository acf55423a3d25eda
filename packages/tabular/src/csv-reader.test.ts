import iconv from 'iconv-lite';
import { FILINGS, NUMBERS, readRows, readValues, refusalOf, USERS } from './testing/files.ts';

const CLEAN = 'email,name,roles\njo@example.com,João Muñoz,"clerk, admin"\nzo@example.com,Zoë,\n';
const PEOPLE = [
  { email: 'jo@example.com', name: 'João Muñoz', roles: ['clerk', 'admin'] },
  { email: 'zo@example.com', name: 'Zoë' },
];
const headed = (header) => CLEAN.replace('email,name,roles', header);

it.each(
  Object.entries({
    'nothing unusual': CLEAN,
    semicolons: CLEAN.replaceAll(',', ';'),
    tabs: CLEAN.replace(/,(?! )/g, '\t'),
    bars: CLEAN.replaceAll(',', '|'),
    'a declared separator': `sep=~\r\n${CLEAN.replace(/,(?! )/g, '~')}`,
    'a UTF-8 mark': `\uFEFF${CLEAN}`,
    'Windows-1252': iconv.encode(CLEAN, 'cp1252'),
    'UTF-16 little-endian': iconv.encode(CLEAN, 'utf-16le', { addBOM: true }),
    'UTF-16 big-endian': iconv.encode(CLEAN, 'utf-16be', { addBOM: true }),
    'CRLF line ends': CLEAN.replaceAll('\n', '\r\n'),
    'CR line ends': CLEAN.replaceAll('\n', '\r'),
    'mixed line ends and none at the end': CLEAN.replace('\n', '\r\n').trimEnd(),
    'padded cells': CLEAN.replace(/,(?! )/g, '\u00A0 , ').replaceAll('\n', ' \n'),
    'trailing separators': CLEAN.replaceAll('\n', ',,\n'),
    'an empty first column': CLEAN.replace(/^(?=.)/gm, ','),
    'a short row': CLEAN.replace('Zoë,', 'Zoë'),
    'title rows': `Email\nMade on; 5 March, by "HR"\n\n${CLEAN}`,
    'empty rows and a ruled line': CLEAN.replace('\n', '\n\n,,\n  \n---,---,---\n'),
    'a code fence around it': `\`\`\`csv\n${CLEAN}\`\`\``,
    'a repeated header': CLEAN.replace('zo@', 'EMAIL,Name,roles\nzo@'),
    'decorated headers': headed(' E-Mail * ,FULL_NAME,Roles (optional)'),
    'Portuguese headers': headed('Endereço de e-mail,Nome,PAPEIS'),
    'Spanish headers': headed('Correo electrónico,Nombre,Rol'),
  }),
)('reads the same people from a file with %s', async (_, file) => {
  expect(await readValues(file, USERS)).toEqual(PEOPLE);
});

it.each(['cp1252', 'utf8'])('reads the only accent of a long %s file, on its last row', async (encoding) => {
  const file = iconv.encode(`subject\n${`${'plain '.repeat(200)}\n`.repeat(1000)}José – 5 €`, encoding);
  expect((await readValues(file, FILINGS)).at(-1)).toEqual({ subject: 'José – 5 €' });
});

it('numbers rows as a spreadsheet shows them', async () => {
  const rows = await readRows('sep=;\nTitle page\n\nsubject;x\n"two\nlines";1\n\n;2', FILINGS);
  const detail = 'Row 6, column "subject": it is empty, and a value is required.';
  expect(rows).toEqual([
    { row: 4, values: { subject: 'two\nlines' }, others: {} },
    { row: 6, problem: { row: 6, column: 'subject', code: 'table.value-missing', detail } },
  ]);
});

it('keeps separators and quotes as text in a file of one column', async () => {
  expect(await readValues('Assunto\nRoof, gutter; door\n"Lease, 2nd"\n5" pipe\n"Big" deal', FILINGS)).toEqual(
    ['Roof, gutter; door', 'Lease, 2nd', '5" pipe', '"Big" deal'].map((subject) => ({ subject })),
  );
});

it('gives the undeclared columns by header, and prefers the better spelling of a declared one', async () => {
  expect(await readRows('Title,Subject,__proto__,Empty\nDr,Lease,x,', FILINGS, { keepOthers: true })).toEqual([
    { row: 2, values: { subject: 'Lease' }, others: JSON.parse('{"Title":"Dr","__proto__":"x"}') },
  ]);
});

it('reads identifiers as typed, and refuses one that has lost digits', async () => {
  expect(
    await readValues(
      "Nº;\n007;\n12.0;\n'0042;\n１２\u200B;\n12E3;\n1.234;\n1 234 567;\n1.234E+03;\n1,23457E+11;",
      NUMBERS,
    ),
  ).toEqual([
    ...['007', '12', '0042', '12', '12E3', '1234', '1234567', '1234'].map((number) => ({ number })),
    'Row 10, column "Nº": "1,23457E+11" has lost digits to rounding. Format the column as text and enter it again.',
  ]);
});

it('fails only the rows at fault', async () => {
  const file = `subject,amount\nRoof, gutter,5\n#N/A,1\n${'x'.repeat(21)},1\nLease,2\nTotal,9`;
  expect(await readValues(file, FILINGS, { limits: { cellCharacters: 20 } })).toEqual([
    'Row 2, column "amount": more cells follow than the header has. Put quotes around a value that contains the separator.',
    'Row 3, column "subject": it holds #N/A in place of a value.',
    'Row 4, column "subject": it has more than 20 characters.',
    { subject: 'Lease' },
    'Row 6, column "subject": the row looks like a total, not a record. Remove it, or reword this cell.',
  ]);
});

const UNCLOSED = 'table.damaged: Row 2 opens a quote that is not closed. The file may be cut short.';

it.each([
  ['no bytes', '', 'table.empty: The file is empty.'],
  ['only blank lines', '\n \n', 'table.empty: The file has no rows.'],
  ['only a header', 'email,name\n', 'table.empty: The file has no rows under its header, row 1.'],
  [
    'a column missing',
    'name;phone\nJo;1',
    'table.column-missing: The file needs a header row with "email". Row 1 has "name", "phone".',
  ],
  [
    'a column twice',
    'email,E-mail\na,b',
    'table.column-ambiguous: In row 1, columns A ("email") and B ("E-mail") have the same header. Rename or remove one.',
  ],
  ['a cut inside quotes', 'email,name\na,"Jo', UNCLOSED],
  ['a stray quote that would swallow rows', 'email,name\na,"Jo\nb,Zo\nc,"Al"\n', UNCLOSED],
  [
    'too many columns',
    `email,name\na${',x'.repeat(1000)}`,
    'table.too-large: Row 2 has more than 1,000 columns, the limit.',
  ],
  [
    'endless empty rows',
    `email,name\na,b${'\n'.repeat(1_100_000)}`,
    'table.too-large: The file has more than 1,048,576 empty rows, the limit.',
  ],
  ['four rows', 'email\na\nb\nc\nd', 'table.too-large: The file has more than 3 rows, the limit.'],
  [
    'an endless row',
    `email,name\na${','.repeat(1_100_000)}`,
    'table.too-large: Row 2, which may have an unclosed quote, has more than 1,000,000 characters, the limit.',
  ],
  ['JSON', '[{"email":"a"}]', 'table.unsupported-format: The file is JSON, not a table. Save it as .xlsx or CSV.'],
  ['a PDF', '%PDF-1.7', 'table.unsupported-format: The file is a PDF, not an .xlsx or CSV table.'],
  [
    'binary data',
    Buffer.from(Array.from({ length: 999 }, (_, index) => index % 11)),
    'table.unsupported-format: The file is not text or a workbook. Save it as .xlsx or CSV UTF-8.',
  ],
])('refuses a file with %s, naming the cause', async (_, file, refusal) => {
  expect(await refusalOf(readRows(file, USERS, { limits: { rows: 3 } }))).toBe(refusal);
});
