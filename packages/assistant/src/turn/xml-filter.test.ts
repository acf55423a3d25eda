import { XmlFilter } from './xml-filter.ts';

const XML = `<b:definitions xmlns:b="urn:b"><b:process id="p" name="a \`\`\` b${'.'.repeat(300)}"/></b:definitions>`;
const DECLARED = `<?xml version="1.0"?>\n${XML}`;

/** The one result that every size of piece gives. */
function filtered(text) {
  const results = [1, 2, 3, 7, 50, text.length].map((size) => {
    const filter = new XmlFilter();
    const pieces = text.match(new RegExp(`[^]{1,${size}}`, 'g'));
    return { shown: pieces.map((piece) => filter.push(piece)).join('') + filter.endStep(), xml: filter.takeXml() };
  });
  expect(results).toEqual(results.map(() => results[0]));
  return results[0];
}

it.each([
  ['an xml fence', `\`\`\`xml\n${DECLARED}\n\`\`\``, DECLARED],
  ['a fence with no language', `\`\`\`\r\n  ${XML}\r\n\`\`\``, XML],
  ['a fence of tildes', `~~~BPMN\n${XML}\n~~~`, XML],
  ['a fence on one line', `\`\`\`xml${XML}\`\`\``, XML],
  ['a fenced fragment', '```xml\n<task id="a"/>\n```', '<task id="a"/>'],
  ['a bare document', DECLARED, DECLARED],
  ['a bare root', XML, XML],
  ['a bare process', '<process id="p"><task/></process>', '<process id="p"><task/></process>'],
])('keeps back %s', (_, block, xml) => {
  expect(filtered(`Before. ${block} After.`)).toEqual({ shown: 'Before.  After.', xml });
});

it('keeps back XML that is cut short', () => {
  expect(filtered(`Here: \`\`\`xml\n${XML.slice(0, 40)}`)).toEqual({ shown: 'Here: ', xml: XML.slice(0, 40) });
});

it('prefers a whole diagram to a later fragment', () => {
  expect(filtered(`${XML}\n\`\`\`xml\n<task/>\n\`\`\``).xml).toBe(XML);
});

it.each([
  'If `amount < 5` or a<b, about ~3 days pass.',
  'The <definitions> root holds a `<bpmn:serviceTask>`.',
  'A script:\n```csharp\n_context.x = 1;\n```\nThat is all <',
])('shows %j as it is', (text) => {
  expect(filtered(text)).toEqual({ shown: text, xml: undefined });
});

it('shows words at once', () => {
  expect(new XmlFilter().push('Here is `code` and')).toBe('Here is `code` and');
});
