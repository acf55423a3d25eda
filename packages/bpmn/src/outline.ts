import { controlFlow } from './model/control-flow.ts';
import type { Diagram } from './model/diagram.ts';
import { postorder } from './model/graph.ts';
import { isArtifact, isConnection, isPool, isSequenceFlow, isSubProcess, typeOf } from './model/kinds.ts';
import * as read from './model/reading.ts';
import type { XmlElement } from './xml/element.ts';

const MAX_NOTE = 200;
const SHOWN_ATTRIBUTES = ['calledElement', 'errorCode', 'escalationCode', 'scriptFormat'];

/** Anything but a plain word is quoted as JSON, so that no text in a diagram can pass for a line of the outline. */
const token = (text: string): string => (/^[\p{L}\p{N}_.:#/-]+$/u.test(text) ? text : JSON.stringify(text));
const field = (name: string, value: string | undefined): string =>
  value?.trim() ? `${name}=${token(value.trim())}` : '';
const shortened = (text = ''): string => (text.trim().length > MAX_NOTE ? `${text.trim().slice(0, MAX_NOTE)}…` : text);

function eventFields(diagram: Diagram, definition: XmlElement): string[] {
  const kind = read.kindOf(definition);
  const root = diagram.follow(definition, `${kind}Ref`);
  const ref =
    root?.get(read.ROOT_KEYS[kind] ?? 'name') ??
    definition.get('activityRef') ??
    (kind === 'link' ? definition.get('name') : '');
  return [
    field('event', kind),
    field('ref', ref),
    field('timer', read.timerOf(definition)?.text),
    field('condition', definition.child('condition')?.text),
    field('correlationKey', root && read.extensionOf(root, 'subscription')?.get('correlationKey')),
  ];
}

function loopFields(activity: XmlElement): string[] {
  const loop = read.multiInstanceOf(activity);
  if (!loop) return [activity.child('standardLoopCharacteristics') ? 'loop=standard' : ''];
  return [
    field('loop', read.isTrue(loop.get('isSequential')) ? 'sequential' : 'parallel'),
    field('cardinality', loop.child('loopCardinality')?.text),
    ...read.LOOP_VARIABLES.map((name) => field(name, read.engineAttribute(loop, name)?.value)),
    field('completionCondition', loop.child('completionCondition')?.text),
  ];
}

function mappingField(element: XmlElement, direction: 'input' | 'output'): string {
  const pairs = read.mappingsOf(element, direction).map((it) => [it.get('target') ?? '', it.get('source') ?? '']);
  return pairs.length > 0 ? `${direction}s=${JSON.stringify(Object.fromEntries(pairs))}` : '';
}

function describe(diagram: Diagram, element: XmlElement): string {
  const mention = (role: string): string => {
    const other = diagram.follow(element, role);
    return other ? diagram.handle(other) : (element.get(role) ?? '');
  };
  const name = element.get('name') ?? (typeOf(element) === 'textAnnotation' ? element.child('text')?.text : '');
  const lane = diagram.laneOf(element);
  const source = diagram.follow(element, 'sourceRef');
  return [
    isSequenceFlow(element) ? 'flow' : element.local,
    token(diagram.handle(element)),
    isConnection(element) ? `${token(mention('sourceRef'))} -> ${token(mention('targetRef'))}` : '',
    name ? JSON.stringify(name) : '',
    field('process', isPool(element) ? mention('processRef') : ''),
    field('attachedTo', mention('attachedToRef')),
    field('lane', lane && diagram.handle(lane)),
    source && diagram.follow(source, 'default') === element ? 'default' : '',
    field('condition', read.conditionOf(element) || element.child('activationCondition')?.text),
    read.isTrue(element.get('isExecutable')) ? 'executable' : '',
    read.isEventSubProcess(element) ? 'triggeredByEvent' : '',
    read.interrupts(element) ? '' : 'interrupting=false',
    ...read.definitionsOf(element).flatMap((definition) => eventFields(diagram, definition)),
    ...SHOWN_ATTRIBUTES.map((attribute) => field(attribute, element.get(attribute))),
    field('script', element.child('script')?.text),
    field('plugin', read.pluginOf(element)),
    mappingField(element, 'input'),
    mappingField(element, 'output'),
    ...read.ASSIGNMENTS.map((assignment) => field(assignment, read.assignmentOf(element, assignment))),
    ...loopFields(element),
    field('documentation', shortened(element.child('documentation')?.text)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What is listed under an element. Nodes come in the order in which they run. */
function contents(diagram: Diagram, element: XmlElement): XmlElement[] {
  if (typeOf(element) !== 'process' && !isSubProcess(element)) return read.lanesOf(element);
  const { nodes, entries, next } = controlFlow(diagram, element);
  const seen = new Set<XmlElement>();
  const ordered = [...entries, ...nodes].flatMap((root) =>
    postorder([root], (node) => next(node).toReversed(), seen).reverse(),
  );
  return [
    ...read.lanesOf(element),
    ...ordered,
    ...element.children.filter(isArtifact),
    ...element.children.filter(isConnection),
  ];
}

/** One line for each element, in the words that edits use. */
export function outline(diagram: Diagram): string {
  const lines = (element: XmlElement, indent: string): string[] => [
    indent + describe(diagram, element),
    ...contents(diagram, element).flatMap((inner) => lines(inner, `${indent} `)),
  ];
  const shared = diagram.root.all('collaboration').flatMap(({ children }) => children);
  return [
    ...diagram.pools(),
    ...diagram.processes(),
    ...shared.filter((element) => isConnection(element) || isArtifact(element)),
    ...diagram.root.children.filter((element) => Object.hasOwn(read.ROOT_KEYS, typeOf(element))),
  ]
    .flatMap((element) => lines(element, ''))
    .join('\n');
}
