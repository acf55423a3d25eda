import { XmlElement } from './element.ts';
import type { XmlDocument } from './parse.ts';

const XMLNS = 'http://www.w3.org/2000/xmlns/';
const ATTRIBUTE = /(\s+)([^\s=]+)(\s*=\s*)("[^"]*"|'[^']*')/g;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&apos;' };

export interface Namespace {
  uri: string;
  /** Used if the document has none for it yet. */
  prefix: string;
}

/** The line break and indentation at the end of a gap. */
function indentation(gap: string): string {
  const start = gap.lastIndexOf('\n');
  if (start < 0 || gap.slice(start).trim()) return '';
  return gap.slice(gap[start - 1] === '\r' ? start - 1 : start);
}

/** Changes a document in its own style (prefixes, quotes, indentation, line ends), rewriting as little as it can. */
export class Patcher {
  private readonly root: XmlElement;
  private readonly unicode: boolean;

  constructor({ root, encoding }: XmlDocument) {
    this.root = root;
    this.unicode = /^utf/i.test(encoding ?? 'utf-8');
  }

  /** Undefined removes the attribute. */
  setAttribute(element: XmlElement, local: string, value: string | undefined, namespace?: Namespace): void {
    const uri = namespace?.uri ?? '';
    const known = element.attributes.find((attribute) => attribute.local === local && attribute.uri === uri);
    if (known?.value === value) return;
    if (!known) {
      const name = namespace ? this.qualify(element, namespace, local, false) : local;
      return this.addAttribute(element, { name, local, uri, value: value! });
    }
    element.startTag = element.startTag.replace(ATTRIBUTE, (all, space, name, equals, [quote]: string) => {
      if (name !== known.name) return all;
      return value === undefined ? '' : `${space}${name}${equals}${this.quoted(value, quote!)}`;
    });
    if (value === undefined) element.attributes.splice(element.attributes.indexOf(known), 1);
    else known.value = value;
  }

  setText(element: XmlElement, text: string): void {
    if (element.text === text) return;
    this.open(element);
    Object.assign(element, { children: [], text, tail: this.escape(text, /[&<>\r]/g) });
  }

  setLocalName(element: XmlElement, local: string): void {
    const name = element.name.slice(0, -element.local.length) + local;
    element.startTag = `<${name}${element.startTag.slice(element.name.length + 1)}`;
    element.endTag &&= `</${name}>`;
    Object.assign(element, { name, local });
  }

  insert(parent: XmlElement, index: number, namespace: Namespace, local: string): XmlElement {
    const name = this.qualify(parent, namespace, local, true);
    const element = new XmlElement({ uri: namespace.uri, local, name }, [], `<${name} />`);
    const sibling = parent.children[index - 1] ?? parent.children[index];
    const outer = indentation(parent.lead);
    const step = indentation(this.root.children[0]?.lead ?? '').replace(/[\r\n]/g, '');
    element.lead = sibling ? indentation(sibling.lead) : outer && outer + step;
    element.parent = parent;
    this.open(parent);
    if (!sibling) parent.tail ||= outer;
    parent.children.splice(index, 0, element);
    return element;
  }

  /** Comments before the element stay. */
  remove(element: XmlElement): void {
    const parent = element.parent!;
    const index = parent.children.indexOf(element);
    parent.children.splice(index, 1);
    const next = parent.children[index];
    if (next) next.lead = element.lead.trimEnd() + next.lead;
    else parent.tail = element.lead.trimEnd() + parent.tail;
  }

  /** The name as it must be written inside `context`. Declares the namespace on the root if need be. */
  qualify(context: XmlElement, { uri, prefix }: Namespace, local: string, allowDefault: boolean): string {
    const bound = new Map<string, string>();
    for (const { attributes } of context.lineage().reverse()) {
      for (const { uri, name, value } of attributes) if (uri === XMLNS) bound.set(name.slice('xmlns:'.length), value);
    }
    const usable = [...bound].filter(([name, value]) => value === uri && (name || allowDefault)).map(([name]) => name);
    let chosen = usable.find((name) => `${name && `${name}:`}${context.local}` === context.name) ?? usable[0];
    if (chosen === undefined) {
      chosen = prefix;
      for (let n = 2; bound.has(chosen); n++) chosen = prefix + n;
      this.addAttribute(this.root, { name: `xmlns:${chosen}`, local: chosen, uri: XMLNS, value: uri });
    }
    return chosen ? `${chosen}:${local}` : local;
  }

  private addAttribute(element: XmlElement, attribute: XmlElement['attributes'][number]): void {
    const { startTag } = element;
    const end = startTag.slice(0, startTag.endsWith('/>') ? -2 : -1).trimEnd().length;
    const quote = /["']/.exec(startTag)?.[0] ?? /["']/.exec(this.root.startTag)?.[0] ?? '"';
    element.startTag = `${startTag.slice(0, end)} ${attribute.name}=${this.quoted(attribute.value, quote)}${startTag.slice(end)}`;
    element.attributes.push(attribute);
  }

  private open(element: XmlElement): void {
    if (element.endTag) return;
    element.startTag = `${element.startTag.slice(0, -2).trimEnd()}>`;
    element.endTag = `</${element.name}>`;
  }

  private quoted(value: string, quote: string): string {
    return quote + this.escape(value, quote === '"' ? /[&<>"\t\r\n]/g : /[&<>'\t\r\n]/g) + quote;
  }

  /** In a document with a narrower encoding, characters past ASCII become references, so that saving loses none. */
  private escape(text: string, special: RegExp): string {
    const reference = (character: string): string => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;
    const escaped = text.replace(special, reference);
    return this.unicode ? escaped : escaped.replace(/\P{ASCII}/gu, reference);
  }
}
