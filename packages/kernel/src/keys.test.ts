import { randomBytes } from 'node:crypto';
import { createKeys } from './keys.ts';

it('opens a sealed value only unchanged, with the same secret, purpose and context', () => {
  const secret = randomBytes(32);
  const sealed = createKeys(secret).seal('link', { id: 7 }, 'ana');
  const keys = createKeys(secret);
  expect(keys.open('link', sealed, 'ana')).toEqual({ id: 7 });
  expect([
    keys.open('link', sealed, 'ben'),
    keys.open('code', sealed, 'ana'),
    keys.open('link', `AAAA${sealed}`, 'ana'),
    keys.open('link', '', 'ana'),
    createKeys(randomBytes(32)).open('link', sealed, 'ana'),
  ]).toEqual(Array(5).fill(undefined));
});
