import { FILINGS, readValues } from './testing/files.ts';

async function datesOf(texts, options = {}) {
  const values = await readValues(`subject|due date\n${texts.map((text) => `x|${text}`).join('\n')}`, FILINGS, options);
  return values.map((value) => value.dueDate ?? value.replace(/^Row \d+, column "due date": /, ''));
}

const ambiguous = (text, meanings) =>
  `"${text}" can be ${meanings}. Write it as YYYY-MM-DD, or set "dateOrder" to day-first or month-first.`;

it.each([
  '2027-03-05',
  '2027/3/5',
  '20270305',
  '2027-03-05T23:30:00-03:00',
  '2027-03-05T00:00:00.000Z',
  '2027-03-05 01:15:00 +0530',
  '5 March 2027',
  'March 5th, 2027 at 9:30 PM',
  '05-Mar-27',
  'Fri, 05 Mar 2027 10:00:00 GMT',
  'sexta-feira, 5 de março de 2027 às 14h30',
  '5 de marzo del 2027 9:30 p. m.',
  '46451',
  '46451,75',
])('reads %s as the day that it shows', async (text) => {
  expect(await datesOf([text])).toEqual(['2027-03-05']);
});

it('lets one date anywhere in the column settle the order of the rest', async () => {
  expect(await datesOf(['01/02/2027', '3.4.27 10:00', '13/02/99'])).toEqual(['2027-02-01', '2027-04-03', '1999-02-13']);
  expect(await datesOf(['01/02/2027', '2/13/2027 1:00 AM'])).toEqual(['2027-01-02', '2027-02-13']);
});

it('guesses nothing when the column shows no order, or both', async () => {
  const problem = ambiguous('01/02/2027', '2027-02-01 or 2027-01-02');
  expect(await datesOf(['01/02/2027', '02/02/2027', '2027-01-13'])).toEqual([problem, '2027-02-02', '2027-01-13']);
  expect(await datesOf(['01/02/2027', '13/01/2027', '01/14/2027'])).toEqual([problem, '2027-01-13', '2027-01-14']);
  expect(await datesOf(['27-03-05'])).toEqual([
    ambiguous('27-03-05', '2005-03-27 or a date that starts with the year'),
  ]);
});

it('follows a stated order, and refuses a date that contradicts it', async () => {
  expect(await datesOf(['01/02/2027', '13/02/2027', '2027-03-05'], { dateOrder: 'month-first' })).toEqual([
    '2027-01-02',
    '"13/02/2027" is not a month-first date. Write it as YYYY-MM-DD.',
    '2027-03-05',
  ]);
});

it.each(['2027-02-29', '31/04/2027', '2027', '5 March', 'March 2027', 'before 5 March 2027', '10:30', '1/2/202'])(
  'does not take %s for a date',
  async (text) => {
    expect(await datesOf([text])).toEqual([`"${text}" is not a date. Write it as YYYY-MM-DD.`]);
  },
);
