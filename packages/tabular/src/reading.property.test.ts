import { isProblem } from '@bpms/kernel';
import fc from 'fast-check';
import { readDate } from './dates.ts';
import { guardText, unguardText } from './formula-guard.ts';
import { Fault } from './problems.ts';
import { FILINGS, readRows, workbookOf } from './testing/files.ts';

const SEEDED = { seed: 12, numRuns: 200 };
const madeOf = (...pieces: string[]) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30, size: 'max' });
const rowsOrRefusal = (file) =>
  readRows(file, FILINGS).then(
    (rows) => rows.length > 0,
    (error) => (isProblem(error) ? error.code.startsWith('table.') : Promise.reject(error)),
  );

it('reads the same rows, with their numbers, whatever the separator, line ends and blank rows', async () => {
  const subject = madeOf('a', 'é', ' ', ',', ';', '|', '"', '\n').map((text) => `x${text}x`);
  const row = fc.record({ subject, blanks: fc.array(fc.constantFrom('', '  ', '""', 'SEPARATOR'), { maxLength: 3 }) });
  const dialect = [fc.constantFrom(',', ';', '\t', '|'), fc.constantFrom('\n', '\r\n', '\r')] as const;
  const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), ...dialect, async (rows, separator, end) => {
    const lines = ['subjectSEPARATORdue date'];
    const expected = rows.map(({ subject, blanks }) => ({
      row: lines.push(...blanks, `"${subject.replaceAll('"', '""')}"SEPARATOR`),
      values: { subject },
      others: {},
    }));
    expect(await readRows(`\uFEFF${lines.join(end).replaceAll('SEPARATOR', separator)}`, FILINGS)).toEqual(expected);
  });
  await fc.assert(property, SEEDED);
});

it('gives rows or a refusal of its own for any text under a header', () => {
  const text = madeOf('a', '1', ',', ';', '"', '""', "'", '=', ' ', '\n', '\r', '\0', 'é', '\uFDD0', 'subject', 'sep=');
  return fc.assert(
    fc.asyncProperty(text, (rest) => rowsOrRefusal(`subject,due date\n${rest}`)),
    SEEDED,
  );
});

it('gives rows or a refusal of its own for any cells of a sheet', () => {
  const attribute = fc.constantFrom(
    't="s"',
    't="b"',
    't="d"',
    't="e"',
    't="str"',
    't="x"',
    's="1"',
    's="3"',
    's="99"',
    '',
  );
  const place = fc.constantFrom('', 'r="A2"', 'r="B9"', 'r="XFD1"', 'r="ZZZZZZZZ1"', 'r="1"', 'r=""');
  const value = fc.constantFrom('0', '-1', '1e308', '1e400', 'NaN', '', '45000.5', '99999999999', '_xD800_', 'a');
  const cell = fc.tuple(attribute, place, value).map(([type, at, text]) => [`${type} ${at}`, `<v>${text}</v>`]);
  const property = fc.asyncProperty(fc.array(fc.array(cell, { maxLength: 3 }), { maxLength: 3 }), async (rows) =>
    rowsOrRefusal(await workbookOf({ Data: [['subject', 'due date'], ...rows] }, { compress: false })),
  );
  return fc.assert(property, SEEDED);
});

it('never reads other rows from a workbook that has a byte changed', async () => {
  const whole = await workbookOf({ Data: [['subject'], ['first'], ['second']] }, { compress: false });
  const expected = await readRows(whole, FILINGS);
  const property = fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
    const changed = Buffer.from(whole).fill(byte, at, at + 1);
    const result = await readRows(changed, FILINGS).catch((error) => (isProblem(error) ? expected : error));
    expect(result).toEqual(expected);
  });
  await fc.assert(property, SEEDED);
});

it('reads any day as English, Portuguese and Spanish write it', () => {
  const day = fc.date({ min: new Date('1970-01-01'), max: new Date('2068-12-31'), noInvalidDate: true });
  const locale = fc.constantFrom('en-US', 'en-GB', 'pt-PT', 'pt-BR', 'es-ES', 'es-MX');
  const dateStyle = fc.constantFrom('short', 'medium', 'long', 'full');
  const property = fc.property(day, locale, dateStyle, (date, locale, dateStyle) => {
    const text = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
    const expected = date.toISOString().slice(0, 10);
    expect([text, readDate(text, locale === 'en-US' ? 'month-first' : 'day-first', false)]).toEqual([text, expected]);
    const unordered = readDate(text, undefined, false);
    expect(unordered instanceof Fault ? unordered.code : unordered).toMatch(new RegExp(`${expected}|ambiguous`));
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

it('guards every place where a formula could begin, and undoes that exactly', () => {
  const property = fc.property(
    madeOf('=', '+', '-', '@', "'", '"', ' ', ';', '\t', '\r', '\n', 'a', '#N/A'),
    (text) => {
      expect(guardText(text)).not.toMatch(/(^|[;\t\r\n])[" ]*[-=+@]/);
      expect(unguardText(guardText(text))).toBe(text);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
