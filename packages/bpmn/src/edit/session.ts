import type { Diagram } from '../model/diagram.ts';
import { NS } from '../model/kinds.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Edit } from './schema.ts';

/** A mistake in one edit. Its message says how to put it right. */
export class EditError extends Error {}

/** What the edits have left for the layout to do. */
export interface Redraw {
  /** New or moved elements, in the order of the edits. */
  shapes: Set<XmlElement>;
  /** New connections, and those with a new end. */
  connections: Set<XmlElement>;
  /** For a node put into a flow: the half before it, which still has the old waypoints, and the half after. */
  splits: Map<XmlElement, { before: XmlElement; after: XmlElement }>;
  /** Lanes that take over the space of a removed neighbour. */
  widened: Set<XmlElement>;
  everything: boolean;
}

export interface Session {
  diagram: Diagram;
  redraw: Redraw;
}

type TextField = { [Field in keyof Edit]-?: Edit[Field] extends string | undefined ? Field : never }[keyof Edit];

export function required<Field extends TextField>(edit: Edit, field: Field): NonNullable<Edit[Field]> {
  const value = edit[field];
  if (!value) throw new EditError(`"${field}" is required.`);
  return value;
}

export const aOrAn = (type: string | undefined): string => `${/^[aeio]/.test(type ?? '') ? 'an' : 'a'} ${type}`;

export const quote = (text: string): string => JSON.stringify(text.slice(0, 100));

/** The element that a field names. A miss suggests elements of the right kind, those with a like id or name first. */
export function named(
  { diagram }: Session,
  edit: Edit,
  field: TextField,
  kind = 'an element',
  fits: (element: XmlElement) => boolean = (element) => element.parent !== undefined,
): XmlElement {
  const handle = required(edit, field);
  const element = diagram.find(handle);
  if (element?.uri === NS.bpmn && fits(element)) return element;

  const plain = (text = ''): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const wanted = plain(handle);
  const candidates = diagram.elements().filter((other) => other.get('id') && fits(other));
  const alike = candidates.filter((other) =>
    [other.get('id'), other.get('name')].some((text) => plain(text).includes(wanted)),
  );
  const ids = (alike.length > 0 ? alike : candidates).slice(0, 8).map((other) => quote(diagram.handle(other)));
  const fault = element ? `is ${aOrAn(element.local)}` : 'is not an id in the diagram (add an element before using it)';
  const hint = ids.length === 0 ? '' : `, ${alike.length > 0 ? 'perhaps' : 'such as'} ${ids.join(', ')}`;
  throw new EditError(`${quote(handle)} ${fault}. "${field}" must be the id of ${kind}${hint}.`);
}

/** bpmn-js drops an element whose id is outside ASCII, so new ids stay within it. */
export function unusedId({ diagram }: Session, id: string): string {
  if (!/^[A-Za-z_][\w.-]{0,199}$/.test(id)) {
    throw new EditError(`${quote(id)} cannot be an id. Start with a letter and use ASCII letters, digits and "_".`);
  }
  if (diagram.find(id))
    throw new EditError(`The id ${quote(id)} is taken. Use another, such as ${quote(diagram.freeId(id))}.`);
  return id;
}

/** The id by which a reference can name the element. */
export function referenceTo({ diagram }: Session, element: XmlElement): string {
  const handle = diagram.handle(element);
  if (handle !== element.get('id'))
    throw new EditError(`${quote(handle)} has no id of its own. First update it with "newId".`);
  return handle;
}
