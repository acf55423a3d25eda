import type { Limits } from '../limits.ts';
import { bpmnProblem } from '../problems.ts';
import type { XmlElement } from '../xml/element.ts';
import { parseXml, type XmlDocument } from '../xml/parse.ts';
import { Patcher, type Namespace } from '../xml/patch.ts';
import { insertionIndex } from './child-order.ts';
import { isLane, isPool, isSequenceFlow, NS, typeOf } from './kinds.ts';

/** A mention of an id: in the attribute named `role`, or as the text of an element of that name. */
export interface Reference {
  holder: XmlElement;
  role: string;
  inText: boolean;
}

const isReferenceRole = (name: string): boolean =>
  /Refs?$|^(default|bpmnElement|calledElement|incoming|outgoing)$/.test(name);

/** References may be qualified names, whose prefix stands for the file's own target namespace. */
const localPart = (reference: string): string => reference.slice(reference.indexOf(':') + 1).trim();

const isModelled = (element: XmlElement): boolean =>
  element.uri === NS.bpmndi || (element.uri === NS.bpmn && element.local !== 'extensionElements');

const namespaceOf = (uri: string): Namespace => ({
  uri,
  prefix: Object.entries(NS).find(([, known]) => known === uri)?.[0] ?? 'ns',
});

/** A parsed BPMN file, indexed by id and by reference. Changes made through it keep the indexes true. */
export class Diagram {
  readonly root: XmlElement;
  private readonly document: XmlDocument;
  private readonly patcher: Patcher;
  private readonly byHandle = new Map<string, XmlElement>();
  private readonly handles = new Map<XmlElement, string>();
  private readonly counts = new Map<string, number>();
  private readonly mentions = new Map<string, Set<Reference>>();
  private readonly held = new Map<XmlElement, [id: string, Reference][]>();

  constructor(xml: string, limits: Limits) {
    this.document = parseXml(xml, limits);
    this.root = this.document.root;
    if (typeOf(this.root) !== 'definitions') {
      throw bpmnProblem(
        'bpmn.not-bpmn',
        `This is not BPMN 2.0: the root must be "definitions" in the namespace ${NS.bpmn}.`,
      );
    }
    this.patcher = new Patcher(this.document);
    // The model goes first, so that it keeps an id that a shape repeats.
    for (const element of this.elements()) this.register(element);
    for (const drawing of this.root.all('BPMNDiagram', NS.bpmndi)) {
      for (const element of drawing.subtree(isModelled)) this.register(element);
    }
  }

  /** The BPMN elements, without shapes and extensions. */
  elements(within = this.root): XmlElement[] {
    return within.subtree((element) => element.uri === NS.bpmn && isModelled(element));
  }

  /** What outlines, findings and edits call an element: its id, or `task#1` if it has none, or `id#2` for a repeat. */
  handle(element: XmlElement): string {
    return this.handles.get(element) ?? '';
  }

  /** Any element with this handle, shapes included. */
  find(handle: string): XmlElement | undefined {
    return this.byHandle.get(handle);
  }

  has(element: XmlElement): boolean {
    return this.handles.has(element);
  }

  resolve(reference: string | undefined): XmlElement | undefined {
    return reference ? (this.find(reference) ?? this.find(localPart(reference))) : undefined;
  }

  /** The element that an attribute refers to. */
  follow(element: XmlElement, attribute: string): XmlElement | undefined {
    return this.resolve(element.get(attribute));
  }

  references(element: XmlElement): Reference[] {
    const id = element.get('id');
    return id && this.find(id) === element ? [...(this.mentions.get(localPart(id)) ?? [])] : [];
  }

  referrers(element: XmlElement, role: string): XmlElement[] {
    return this.references(element)
      .filter((reference) => reference.role === role)
      .map(({ holder }) => holder);
  }

  incoming(node: XmlElement): XmlElement[] {
    return this.referrers(node, 'targetRef').filter(isSequenceFlow);
  }

  outgoing(node: XmlElement): XmlElement[] {
    return this.referrers(node, 'sourceRef').filter(isSequenceFlow);
  }

  boundaries(activity: XmlElement): XmlElement[] {
    return this.referrers(activity, 'attachedToRef');
  }

  /** The innermost lane that lists the node. */
  laneOf(node: XmlElement): XmlElement | undefined {
    const lanes = this.referrers(node, 'flowNodeRef').map((reference) => reference.parent!);
    return lanes.filter(isLane).sort((a, b) => b.lineage().length - a.lineage().length)[0];
  }

  poolOf(process: XmlElement): XmlElement | undefined {
    return this.referrers(process, 'processRef').find(isPool);
  }

  processes(): XmlElement[] {
    return this.root.all('process');
  }

  pools(): XmlElement[] {
    return this.root.all('collaboration').flatMap((collaboration) => collaboration.all('participant'));
  }

  planes(): XmlElement[] {
    return this.root.all('BPMNDiagram', NS.bpmndi).flatMap((drawing) => drawing.all('BPMNPlane'));
  }

  /** `wanted`, or the first of `wanted_2`, `wanted_3`... that is free. */
  freeId(wanted: string): string {
    const base = wanted.replace(/[^\w.-]/g, '_');
    let id = base;
    for (let n = 2; this.find(id) || this.mentions.get(id)?.size; n++) id = `${base}_${n}`;
    return id;
  }

  create(
    parent: XmlElement,
    local: string,
    attributes: Record<string, string | undefined> = {},
    uri: string = NS.bpmn,
  ): XmlElement {
    const element = this.patcher.insert(parent, insertionIndex(parent, local), namespaceOf(uri), local);
    for (const [name, value] of Object.entries(attributes)) this.patcher.setAttribute(element, name, value);
    if (isModelled(element)) this.register(element);
    return element;
  }

  /** The child of this name, made if it is missing. */
  ensure(parent: XmlElement, local: string, uri: string = NS.bpmn): XmlElement {
    return parent.child(local, uri) ?? this.create(parent, local, {}, uri);
  }

  /** Undefined removes the attribute. */
  set(element: XmlElement, attribute: string, value: string | undefined, uri?: string): void {
    this.patcher.setAttribute(element, attribute, value, uri ? namespaceOf(uri) : undefined);
    if (attribute === 'id') {
      this.unregister(element);
      this.register(element);
    } else if (isReferenceRole(attribute)) this.indexReferences(element);
  }

  setText(element: XmlElement, text: string): void {
    this.patcher.setText(element, text);
    this.indexReferences(element);
  }

  /** Sets the text of an expression such as a condition, or removes the expression if the text is empty. */
  setExpression(parent: XmlElement, local: string, text: string): void {
    if (!text) return this.remove(...parent.all(local));
    if (!parent.child(local)) {
      const type = this.patcher.qualify(parent, namespaceOf(NS.bpmn), 'tFormalExpression', true);
      this.set(this.create(parent, local), 'type', type, NS.xsi);
    }
    this.setText(parent.child(local)!, text);
  }

  setType(element: XmlElement, type: string): void {
    this.patcher.setLocalName(element, type);
  }

  remove(...elements: XmlElement[]): void {
    for (const element of elements) {
      this.patcher.remove(element);
      for (const part of element.subtree()) this.unregister(part);
    }
  }

  toString(): string {
    return this.root.lead + this.root.toString() + this.document.epilog;
  }

  private register(element: XmlElement): void {
    let handle = element.get('id');
    if (!handle || this.byHandle.has(handle)) {
      const base = handle || element.local;
      const count = (this.counts.get(base) ?? (handle ? 1 : 0)) + 1;
      this.counts.set(base, count);
      handle = `${base}#${count}`;
    }
    this.byHandle.set(handle, element);
    this.handles.set(element, handle);
    this.indexReferences(element);
  }

  private unregister(element: XmlElement): void {
    this.byHandle.delete(this.handle(element));
    this.handles.delete(element);
    this.forgetReferences(element);
  }

  private forgetReferences(holder: XmlElement): void {
    for (const [id, reference] of this.held.get(holder) ?? []) this.mentions.get(id)?.delete(reference);
    this.held.delete(holder);
  }

  private indexReferences(holder: XmlElement): void {
    this.forgetReferences(holder);
    const found: [string, Reference][] = holder.attributes
      .filter(({ uri, local }) => !uri && isReferenceRole(local))
      .map(({ local, value }) => [localPart(value), { holder, role: local, inText: false }]);
    if (isReferenceRole(holder.local))
      found.push([localPart(holder.text), { holder, role: holder.local, inText: true }]);
    if (found.length > 0) this.held.set(holder, found);
    for (const [id, reference] of found) this.mentions.set(id, (this.mentions.get(id) ?? new Set()).add(reference));
  }
}
