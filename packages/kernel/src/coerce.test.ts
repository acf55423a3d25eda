import { z } from 'zod';
import { coerceInput } from './coerce.ts';
import { publishedSchema } from './json-schema.ts';

const schema = publishedSchema(
  z
    .object({
      text: z.string(),
      count: z.int(),
      flag: z.boolean(),
      list: z.array(z.int()),
      filter: z.object({ open: z.boolean() }),
      days: z.number().positive().nullable(),
      owner: z.string().nullable(),
    })
    .partial(),
  'input',
);

it.each([
  [
    { text: 12, count: '3', flag: 'False' },
    { text: '12', count: 3, flag: false },
  ],
  [
    { list: '[1,"2"]', filter: '{"open":"true"}' },
    { list: [1, 2], filter: { open: true } },
  ],
  [
    { days: '90', owner: 7 },
    { days: 90, owner: '7' },
  ],
  [
    { days: 'null', owner: 'null' },
    { days: null, owner: 'null' },
  ],
  [{ list: '7' }, { list: [7] }],
  [{ text: null, owner: null }, { owner: null }],
])('converts %j', (given, converted) => {
  expect(coerceInput(schema, given)).toEqual(converted);
});

it.each([
  { count: '007' },
  { count: '' },
  { count: '9007199254740993' },
  { text: 1.1 },
  { flag: 'yes' },
  { filter: 'open' },
  { other: '1' },
])('leaves %j for validation', (given) => expect(coerceInput(schema, given)).toEqual(given));
