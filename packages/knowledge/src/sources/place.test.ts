import { placeOf } from './place.ts';

it.each([
  'https://git.example/bank/payments.git',
  'https://GIT.example:443/Bank/Payments/',
  'http://www.git.example./bank//payments.git/',
  'https://git.example/bank/other/../%70ayments',
  'https://git.example/bank/other%2F..%2Fpayments/.git',
])('knows %s as the same repository', (address) => {
  expect(placeOf(address)).toBe('git.example/bank/payments');
});

it.each(['/srv/payments/', '/srv/./payments/.git', 'file:///srv/payments.git'])('knows the folder %s', (address) => {
  expect(placeOf(address)).toBe('/srv/payments');
});
