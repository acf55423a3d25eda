import fc from 'fast-check';
import { XmlFilter } from './xml-filter.ts';

const PIECES = [
  'word',
  ' ',
  '\n',
  '`',
  '```',
  '~~~',
  'xml',
  '<',
  '>',
  '<?xml',
  '<task/>',
  '</process>',
  '<process id="p">',
];

function filtered(pieces: string[]) {
  const filter = new XmlFilter();
  return { shown: pieces.map((piece) => filter.push(piece)).join('') + filter.endStep(), xml: filter.takeXml() };
}

it('shows and keeps back the same, wherever a stream is cut', () => {
  const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 20, size: 'max' });
  const property = fc.property(text, fc.integer({ min: 1, max: 9 }), (whole, size) => {
    expect(filtered(whole.match(new RegExp(`[^]{1,${size}}`, 'g'))!)).toEqual(filtered([whole]));
  });
  fc.assert(property, { seed: 12, numRuns: 2000 });
});
