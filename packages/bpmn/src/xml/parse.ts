import { SaxesParser } from 'saxes';
import { requireSize, type Limits } from '../limits.ts';
import { bpmnProblem } from '../problems.ts';
import { XmlElement } from './element.ts';

export interface XmlDocument {
  /** Its `lead` is all that comes before it. */
  root: XmlElement;
  epilog: string;
  encoding: string | undefined;
}

const doctypeProblem = () =>
  bpmnProblem(
    'bpmn.doctype-forbidden',
    'A diagram may not have a DOCTYPE or declare entities. Remove the declaration.',
  );

export function parseXml(source: string, limits: Limits): XmlDocument {
  requireSize(source, limits);
  const parser = new SaxesParser({ xmlns: true });
  const open: XmlElement[] = [];
  let root: XmlElement | undefined;
  let encoding: string | undefined;
  let consumed = 0;

  /** Splits what the parser has read since the last tag into a gap and a tag. A tag holds no `<` but its first. */
  function takeTag(): [gap: string, tag: string] {
    const start = source.lastIndexOf('<', parser.position - 1);
    const gap = source.slice(consumed, start);
    consumed = parser.position;
    return [gap, source.slice(start, consumed)];
  }

  function addText(text: string): void {
    const element = open.at(-1);
    if (element) element.text += text;
  }

  parser.on('error', (error) => {
    if (/<!(ENTITY|DOCTYPE)/i.test(source.slice(consumed, parser.position + 10))) throw doctypeProblem();
    const reason = error.message.replace(/^\d+:\d+: /, '').slice(0, 200);
    throw bpmnProblem(
      'bpmn.malformed',
      `The diagram is not well-formed XML at line ${parser.line}, column ${parser.column}: ${reason}`,
    );
  });
  parser.on('doctype', () => {
    throw doctypeProblem();
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', (tag) => {
    if (open.length >= limits.depth) {
      throw bpmnProblem('bpmn.too-deep', `The diagram nests elements more than ${limits.depth} deep.`);
    }
    const [lead, startTag] = takeTag();
    const element = new XmlElement(tag, Object.values(tag.attributes), startTag);
    element.lead = lead;
    element.firstLine = parser.line - (startTag.match(/\r\n?|\n/g)?.length ?? 0);
    element.parent = open.at(-1);
    element.parent?.children.push(element);
    open.push(element);
    encoding ??= parser.xmlDecl.encoding;
  });
  parser.on('closetag', (tag) => {
    root = open.pop()!;
    root.lastLine = parser.line;
    if (!tag.isSelfClosing) [root.tail, root.endTag] = takeTag();
  });
  parser.write(source).close();
  return { root: root!, epilog: source.slice(consumed), encoding };
}
