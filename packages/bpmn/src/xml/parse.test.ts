import { isProblem } from '@bpms/kernel';
import fc from 'fast-check';
import { DEFAULT_LIMITS } from '../limits.ts';
import { parseXml } from './parse.ts';

const SEEDED = { seed: 12, numRuns: 500 };
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(''));
const some = (part: fc.Arbitrary<string>) => fc.array(part, { maxLength: 4 }).map((texts) => texts.join(''));

const aside = fc.constantFrom(' ', '\r\n', '\n', '\r', '<!-- <a> -->', '<?pi <b ?>');
const text = fc.constantFrom('é😀', '&lt;', '&#x1F600;', '>', '<![CDATA[<c/>]]>');
const attributes = fc
  .subarray([' id="a>b"', "\r\n name = '😀\"'", ' xmlns:p="urn:p" p:x="&#10;"'])
  .map((all) => all.join(''));
const { element } = fc.letrec<{ element: string }>((tie) => ({
  element: fc.oneof(
    { maxDepth: 4 },
    joined(fc.constant('<é'), attributes, fc.constantFrom('/>', ' />')),
    joined(
      fc.constant('<task'),
      attributes,
      fc.constant('>'),
      some(fc.oneof(aside, text, tie('element'))),
      fc.constantFrom('</task>', '</task\r\n>'),
    ),
  ),
}));
const document = joined(fc.constantFrom('', '\uFEFF', '<?xml version="1.0"?>'), some(aside), element, some(aside));

function rewritten(source: string) {
  const { root, epilog } = parseXml(source, DEFAULT_LIMITS);
  return root.lead + root.toString() + epilog;
}

it('writes any document back character for character', () => {
  fc.assert(
    fc.property(document, (source) => rewritten(source) === source),
    SEEDED,
  );
});

it('does the same for a damaged one, or refuses it as malformed', () => {
  const damage = fc.constantFrom('', '<', '>', '"', '&', '\0', '\uD800', ']]>', '</task>', '<q:r/>');
  const property = fc.property(document, fc.nat(), fc.nat(9), damage, (whole, place, length, put) => {
    const at = place % whole.length;
    const source = whole.slice(0, at) + put + whole.slice(at + length);
    try {
      return rewritten(source) === source;
    } catch (error) {
      if (isProblem(error, 'bpmn.malformed')) return true;
      throw error;
    }
  });
  fc.assert(property, SEEDED);
});
