import { auditable, markedSchema, secret } from '@bpms/kernel';
import { z } from 'zod';
import { digest, redact } from './redact.ts';

const key = Buffer.alloc(32, 1);
const id = '3f6c1a52-8e0b-4c7e-9a43-2d5b7f1e6a90';
const schema = markedSchema(
  z.object({
    id: z.uuid(),
    status: z.enum(['open', 'closed']).nullable(),
    authorities: z.array(auditable(z.string()).describe('Names.')),
    count: z.int(),
    dryRun: z.boolean(),
    subject: z.string(),
    password: secret(z.string()).optional(),
    fields: z.record(z.string(), z.string()),
  }),
);

it('keeps ids, enums, numbers and flags, digests text and drops secrets', () => {
  const kept = { id, status: 'open', authorities: ['roles.read'], count: 3, dryRun: true };
  expect(
    redact({ ...kept, subject: 'A claim', password: 'a secret', fields: { City: 'Lisbon' } }, schema, key),
  ).toEqual({
    ...kept,
    subject: digest(key, 'A claim'),
    fields: digest(key, '{"City":"Lisbon"}'),
  });
});

it.each([
  ['a UUID or other text', z.union([z.uuid(), z.string()]), 'Ana'],
  ['an id', auditable(z.string()), 'Ana Lima'],
  ['an id', auditable(z.string()), 'ana@example.com'],
])('digests text in a field for %s', (_, field, text) => {
  expect(redact([id, text], markedSchema(z.array(field)), key)).toEqual([id, digest(key, text)]);
});

it('counts a long list instead of copying it', () => {
  expect(redact({ authorities: Array(5000).fill('a') }, schema, key)).toEqual({ authorities: { count: 5000 } });
});

it("gives a digest that depends on the person's key, and none without it", () => {
  expect(digest(key, 'text')).not.toBe(digest(Buffer.alloc(32, 2), 'text'));
  expect(redact('text', undefined, undefined)).toBe('digest:');
});
