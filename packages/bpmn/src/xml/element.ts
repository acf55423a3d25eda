export interface Attribute {
  name: string;
  local: string;
  uri: string;
  value: string;
}

/**
 * An element that keeps its source text: its tags and all that lies between its children are slices of the original.
 * Writing the tree out gives back the same characters, apart from the slices that were replaced.
 */
export class XmlElement {
  readonly uri: string;
  local: string;
  /** With its prefix. */
  name: string;
  attributes: Attribute[];
  startTag: string;
  /** Empty if the element closes itself. */
  endTag = '';
  /** The source between the previous sibling, or the parent's start tag, and this element. */
  lead = '';
  /** The source between the last child, or the start tag, and the end tag. */
  tail = '';
  /** Its own character data, decoded. */
  text = '';
  children: XmlElement[] = [];
  parent: XmlElement | undefined;
  /** Where it was parsed. An element that an edit made has 0. */
  firstLine = 0;
  lastLine = 0;

  constructor(tag: { uri: string; local: string; name: string }, attributes: Attribute[], startTag: string) {
    this.uri = tag.uri;
    this.local = tag.local;
    this.name = tag.name;
    this.attributes = attributes;
    this.startTag = startTag;
  }

  get(local: string, uri = ''): string | undefined {
    return this.attributes.find((attribute) => attribute.local === local && attribute.uri === uri)?.value;
  }

  /** Its children of this name, by default in its own namespace. */
  all(local: string, uri = this.uri): XmlElement[] {
    return this.children.filter((child) => child.local === local && child.uri === uri);
  }

  child(local: string, uri = this.uri): XmlElement | undefined {
    return this.children.find((child) => child.local === local && child.uri === uri);
  }

  /** Itself and all below it, in document order, leaving out any branch that `enter` turns down. */
  subtree(enter: (element: XmlElement) => boolean = () => true, found: XmlElement[] = []): XmlElement[] {
    found.push(this);
    for (const child of this.children) if (enter(child)) child.subtree(enter, found);
    return found;
  }

  /** Itself, its parent, and so on up to the root. */
  lineage(): XmlElement[] {
    return [this, ...(this.parent?.lineage() ?? [])];
  }

  toString(): string {
    let source = this.startTag;
    for (const child of this.children) source += child.lead + child.toString();
    return source + this.tail + this.endTag;
  }
}
