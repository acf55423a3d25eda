import { searchWords } from './projection.ts';

it.each([
  [
    ['Crème BRÛLÉE', null, 'creme'],
    ['creme', 'brulee'],
  ],
  [['Straße STRASSE'], ['strasse']],
  [['F-2024/17, ana@example.org'], ['f', '2024', '17', 'ana', 'example', 'org']],
  [['ＡＢ１ ﬁle'], ['ab1', 'file']],
  [['東京office'], ['東', '京', 'office']],
  [['x'.repeat(70)], ['x'.repeat(64), 'x'.repeat(6)]],
  [['"*" ()', undefined], []],
])('finds in %j the words %j', (texts, words) => {
  expect(searchWords(...texts)).toEqual(words);
});
