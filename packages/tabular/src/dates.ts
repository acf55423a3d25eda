import { foldText } from '@bpms/kernel';
import { Fault, quote } from './problems.ts';
import type { DateOrder } from './table.ts';
import { fromSerial } from './xlsx-cells.ts';

const LANGUAGES = ['en', 'pt', 'es'];
/** Two-digit years from this one up are of the 1900s, as in POSIX. */
const CENTURY_PIVOT = 69;
const MAX_DATE_CHARACTERS = 100;
/** A bare number is a date only within these day numbers (1954 to 2119), so that a year or a count is not one. */
const SERIALS = { from: 20_000, to: 80_000 };

const TIME =
  /(?:(?<=\d)t|\b(?:at|as|a las?) |\b)(?:[01]?\d|2[0-3])[:h][0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?(?: ?[ap]\.? ?m\b\.?)?(?: ?(?:z|utc|gmt))?(?: ?[+-]\d\d(?::?\d\d)?)?(?!\d)/;

/** Each name and its abbreviations, in every language, with its number from 1. */
function namesOf(unit: 'month' | 'weekday', count: number): Map<string, number> {
  const names = new Map<string, number>();
  for (const language of LANGUAGES) {
    const format = new Intl.DateTimeFormat(language, { [unit]: 'long', timeZone: 'UTC' });
    for (let index = 0; index < count; index++) {
      const name = foldText(format.format(unit === 'month' ? Date.UTC(2001, index) : Date.UTC(2001, 0, index + 1)));
      for (let length = 3; length <= name.length; length++) names.set(name.slice(0, length), index + 1);
    }
  }
  return names;
}

let names: Record<'months' | 'weekdays', Map<string, number>> | undefined;

function calendarDay(year: string, month: string | number, day: string): string | undefined {
  if (!/^(?:\d\d|[12]\d{3}|9999) \d\d? \d\d?$/.test(`${year} ${month} ${day}`)) return undefined;
  const fullYear = year.length === 4 ? Number(year) : Number(year) + (Number(year) < CENTURY_PIVOT ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, Number(month) - 1, Number(day)));
  return date.getUTCMonth() === Number(month) - 1 ? date.toISOString().slice(0, 10) : undefined;
}

/** The day that a text means in each order. `yearFirst` marks a text such as 27-03-05, which has a third meaning. */
type Readings = Partial<Record<DateOrder, string>> & { yearFirst?: boolean };

const inAnyOrder = (day: string | undefined): Readings => ({ 'day-first': day, 'month-first': day });

function readParts(text: string): Readings {
  names ??= { months: namesOf('month', 12), weekdays: namesOf('weekday', 7) };
  const date = text.replace(TIME, ' ').replace(/(?<=\d)(?:st|nd|rd|th|o)\b|\b(?:de|del|of|the|feira)\b/g, ' ');
  const parts: string[] = date.match(/\d+|[a-z]+|[^\s,./-]/g) ?? [];
  if (parts.length === 4 && names.weekdays.has(parts[0] ?? '')) parts.shift();
  if (parts.length !== 3) return {};
  const [first = '', second = '', third = ''] = parts;
  if (/^\d{4}$/.test(first)) return inAnyOrder(calendarDay(first, names.months.get(second) ?? second, third));
  const [monthFirst, monthSecond] = [names.months.get(first), names.months.get(second)];
  if (monthFirst) return inAnyOrder(calendarDay(third, monthFirst, second));
  if (monthSecond) return inAnyOrder(calendarDay(third, monthSecond, first));
  return {
    'day-first': calendarDay(third, second, first),
    'month-first': calendarDay(third, first, second),
    yearFirst: /^\d\d-\d\d-\d\d(?!\d)/.test(date) && calendarDay(first, second, third) !== undefined,
  };
}

function readingsOf(text: string, date1904: boolean): Readings {
  if (text.length > MAX_DATE_CHARACTERS) return {};
  const iso = /^(\d{4})(-?)(\d\d)\2(\d\d)(?:T\d{6}Z?)?$/.exec(text);
  if (iso) return inAnyOrder(calendarDay(iso[1] ?? '', iso[3] ?? '', iso[4] ?? ''));
  if (!/^\d{5}(?:[.,]\d+)?$/.test(text)) return readParts(foldText(text));
  const serial = Number(text.replace(',', '.'));
  return serial >= SERIALS.from && serial <= SERIALS.to ? inAnyOrder(fromSerial(serial, date1904)?.slice(0, 10)) : {};
}

/** The order that a text proves, by being a date in that order alone. */
export function orderShownBy(text: string): DateOrder | undefined {
  if (/^\d{4}/.test(text)) return undefined;
  const { 'day-first': dayFirst, 'month-first': monthFirst, yearFirst } = readingsOf(text, false);
  if (yearFirst || Boolean(dayFirst) === Boolean(monthFirst)) return undefined;
  return dayFirst ? 'day-first' : 'month-first';
}

/** The calendar day as written: a time or an offset after it never moves it. */
export function readDate(text: string, order: DateOrder | undefined, date1904: boolean): string | Fault {
  const readings = readingsOf(text, date1904);
  const days = new Set(order ? [readings[order]] : [readings['day-first'], readings['month-first']]);
  const [day, other] = [...days].filter((reading) => reading !== undefined);
  if (!day) {
    const kind = readings['day-first'] || readings['month-first'] ? `${order} date` : 'date';
    return new Fault('table.value-invalid', `${quote(text)} is not a ${kind}. Write it as YYYY-MM-DD.`);
  }
  if (order || !(other || readings.yearFirst)) return day;
  const cause = `${quote(text)} can be ${day} or ${other ?? 'a date that starts with the year'}`;
  return new Fault(
    'table.value-ambiguous',
    `${cause}. Write it as YYYY-MM-DD, or set "dateOrder" to day-first or month-first.`,
  );
}
