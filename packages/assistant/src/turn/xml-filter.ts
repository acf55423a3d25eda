/** Enough to tell whether a fence or a tag opens a diagram, and to hold the end of one. */
const LOOKAHEAD = 200;

const NAME = String.raw`(?:[\w.-]+:)?`;
const FENCED = /^(`{3,}|~{3,})[ \t]*(?:(?:xml|bpmn)(?=\s)|[\w-]*(?=\s*<))/i;
const FENCE_SO_FAR = /^(?:`{1,2}|~{1,2}|(?:`{3,}|~{3,})[ \t]*[\w-]*\s*)$/;
/** A tag that is only named in a sentence has neither attributes nor children. */
const BARE = new RegExp(String.raw`^<(?:\?xml|!DOCTYPE|${NAME}(definitions|process)(?:\s+[\w:.-]+\s*=|\s*>\s*<))`);
const TAG_SO_FAR = /^<[?!]?(?:[\w:.-]+(?:\s+[\w:.-]*\s*|\s*>\s*)?)?$/;

/** Passes a model's words on as they come, and keeps back any XML among them. */
export class XmlFilter {
  private held = '';
  private block: { end: RegExp; parts: string[] } | undefined;
  private blocks: string[] = [];

  push(text: string): string {
    this.held += text;
    let shown = '';
    for (;;) {
      if (this.block && !this.readBlock(this.block)) return shown;
      const start = this.held.search(/[`~<]/);
      shown += this.take(start < 0 ? this.held.length : start);
      if (start < 0) return shown;
      const head = this.held.slice(0, LOOKAHEAD);
      if (this.openBlock(head)) continue;
      if (head.length < LOOKAHEAD && (FENCE_SO_FAR.test(head) || TAG_SO_FAR.test(head))) return shown;
      shown += this.take(1);
    }
  }

  endStep(): string {
    const rest = this.take(this.held.length);
    if (!this.block) return rest;
    this.closeBlock([...this.block.parts, rest]);
    return '';
  }

  /** The XML since the last call. Of several blocks, the last that is a whole diagram. */
  takeXml(): string | undefined {
    const blocks = this.blocks.splice(0);
    return blocks.findLast((xml) => xml.includes('definitions')) ?? blocks.at(-1);
  }

  private take(length: number): string {
    const taken = this.held.slice(0, length);
    this.held = this.held.slice(length);
    return taken;
  }

  private openBlock(head: string): boolean {
    const [opening, fence] = FENCED.exec(head) ?? [];
    const bare = BARE.exec(head);
    if (opening) {
      this.take(opening.length);
      this.block = { end: new RegExp(`([\\n>])[ \\t]*${fence}`), parts: [] };
    } else if (bare) this.block = { end: new RegExp(`(</${NAME}${bare[1] ?? 'definitions'}\\s*>)`), parts: [] };
    return this.block !== undefined;
  }

  /** Whether the block has ended. The first group of its `end` still belongs to the XML. */
  private readBlock({ end, parts }: { end: RegExp; parts: string[] }): boolean {
    const match = end.exec(this.held);
    if (match) {
      const xml = this.take(match.index) + (match[1] ?? '');
      this.take(match[0].length);
      this.closeBlock([...parts, xml]);
    } else parts.push(this.take(Math.max(0, this.held.length - LOOKAHEAD)));
    return match !== null;
  }

  private closeBlock(parts: string[]): void {
    this.blocks.push(parts.join('').trim());
    this.block = undefined;
  }
}
