import iconv from 'iconv-lite';
import { FILINGS, readValues, refusalOf } from './testing/files.ts';

const PLAIN_ROWS = 'Letter about the lease;Acme Ltd\r\n'.repeat(300);
const fileWith = (subject, encoding) =>
  iconv.encode(`subject;sender\r\n${PLAIN_ROWS}${subject};Acme Ltd\r\n`, encoding);
const lastSubject = async (file, options?) => (await readValues(file, FILINGS, options)).at(-1).subject;

it.each([
  'Tenant’s notice',
  'Re: “Lease” renewal',
  'Wait…',
  'Fee – 5 €',
  '§ 12',
  'Nº 5',
  'José Muñoz',
  'José García',
  'Zoë Müller',
  'Reclamação',
  'André Ávila',
  'Plain',
])('reads %s from a Windows-1252 file', async (subject) => {
  expect(await lastSubject(fileWith(subject, 'windows-1252'))).toBe(subject);
});

it.each([
  ['windows-1250', 'Dvořák', 'Dvoøák'],
  ['windows-1250', 'Kovač', 'Kovaè'],
  ['windows-1250', 'Michał', 'Micha³'],
  ['windows-1251', 'Жалоба на счёт', 'Æàëîáà'],
  ['windows-1253', 'Γιώργος Παπάς', 'Ãéþñãïò'],
  ['windows-1254', 'Ayşe Yılmaz', 'Ayþe'],
  ['windows-1256', 'محمد علي', 'ãÍãÏ'],
  ['windows-1257', 'Jānis Bērziņš', 'Jânis'],
  ['gb18030', '请确认这张发票', 'ÇëÈ·ÈÏÕâÕÅ·¢Æ±'],
  ['macintosh', 'Müller', 'MŸller'],
  ['cp850', 'João', 'JoÆo'],
])(
  'refuses a file in %s whose only accents are in %s, until that code page is named',
  async (encoding, subject, misread) => {
    const file = fileWith(subject, encoding);
    expect(await refusalOf(lastSubject(file))).toBe(
      `table.encoding-ambiguous: The file is not UTF-8, so a word can be "${misread}" in windows-1252 or "${subject.split(' ')[0]}" in ${encoding}. Set "encoding" to its code page, or save it as .xlsx or CSV UTF-8.`,
    );
    expect(await lastSubject(file, { encoding })).toBe(subject);
  },
);

it('reads a Windows-1252 file that fits another code page better once it is named', async () => {
  const file = fileWith('Inês', 'windows-1252');
  expect(await refusalOf(lastSubject(file))).toContain('"Inês" in windows-1252 or "Inęs" in windows-1250');
  expect(await lastSubject(file, { encoding: 'windows-1252' })).toBe('Inês');
});

it('reads a Unicode file as such, whatever code page is named', async () => {
  expect(await lastSubject(fileWith('Ação', 'utf8'), { encoding: 'cp850' })).toBe('Ação');
});
