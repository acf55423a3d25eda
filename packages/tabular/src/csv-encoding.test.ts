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
  'Inês',
  'André Ávila',
  'Plain',
])('reads %s from a Windows-1252 file', async (subject) => {
  expect(await lastSubject(fileWith(subject, 'windows-1252'))).toBe(subject);
});

it.each([
  ['windows-1250', 'Łukasz Wałęsa'],
  ['windows-1251', 'Жалоба на счёт'],
  ['windows-1253', 'Γιώργος Παπάς'],
  ['windows-1254', 'Ayşe Yılmaz'],
  ['windows-1256', 'محمد علي'],
  ['cp932', '請求書の確認をお願いします'],
  ['gb18030', '请确认这张发票'],
  ['macintosh', 'Reclamação de cobrança'],
  ['cp850', 'Petición de José Muñoz'],
])('refuses a file in %s until that code page is named', async (encoding, subject) => {
  const file = fileWith(subject, encoding);
  expect(await refusalOf(lastSubject(file))).toBe(
    `table.encoding-ambiguous: The file's encoding is not UTF-8, and looks like ${encoding}. Save it as .xlsx or CSV UTF-8, or set "encoding".`,
  );
  expect(await lastSubject(file, { encoding })).toBe(subject);
});

it('reads a Unicode file as such, whatever code page is named', async () => {
  expect(await lastSubject(fileWith('Ação', 'utf8'), { encoding: 'cp850' })).toBe('Ação');
});
