import type { Diagram } from '../model/diagram.ts';
import { NS } from '../model/kinds.ts';
import { engineAttribute, extensionOf, LOOP_VARIABLES, mappingsOf, multiInstanceOf } from '../model/reading.ts';
import type { XmlElement } from '../xml/element.ts';
import type { Edit } from './schema.ts';

export const LOOP_FIELDS = ['loop', 'cardinality', 'completionCondition', ...LOOP_VARIABLES] as const;

function ensureExtension(diagram: Diagram, element: XmlElement, local: string): XmlElement {
  return (
    extensionOf(element, local) ?? diagram.create(diagram.ensure(element, 'extensionElements'), local, {}, NS.fleans)
  );
}

export function setPlugin(diagram: Diagram, task: XmlElement, plugin: string): void {
  // The plain attribute would win over the extension.
  diagram.set(task, 'type', undefined);
  const known = extensionOf(task, 'taskDefinition');
  if (plugin) diagram.set(ensureExtension(diagram, task, 'taskDefinition'), 'type', plugin);
  else if (known) diagram.remove(known);
}

/** Merges by name. An empty value removes a mapping. */
export function setMappings(
  diagram: Diagram,
  element: XmlElement,
  direction: 'input' | 'output',
  mappings: NonNullable<Edit['inputs']>,
): void {
  for (const { name, value } of mappings) {
    const known = mappingsOf(element, direction).filter((mapping) => (mapping.get('target') ?? '') === name);
    if (!value) diagram.remove(...known);
    else if (known[0]) diagram.set(known[0], 'source', value);
    else {
      const holder = ensureExtension(diagram, element, 'ioMapping');
      diagram.create(holder, direction, { source: value, target: name }, holder.uri);
    }
  }
}

export function setLoop(diagram: Diagram, activity: XmlElement, edit: Edit): void {
  if (edit.loop) diagram.remove(...activity.all('standardLoopCharacteristics'));
  if (edit.loop === 'none') return diagram.remove(...activity.all('multiInstanceLoopCharacteristics'));
  if (!multiInstanceOf(activity) && !LOOP_FIELDS.some((field) => edit[field])) return;

  const loop = diagram.ensure(activity, 'multiInstanceLoopCharacteristics');
  if (edit.loop) diagram.set(loop, 'isSequential', edit.loop === 'sequential' ? 'true' : undefined);
  // A count and a collection are alternatives, so giving one takes the other away.
  const count = edit.cardinality
    ? String(edit.cardinality)
    : edit.collection || edit.cardinality === 0
      ? ''
      : undefined;
  if (count !== undefined) diagram.setExpression(loop, 'loopCardinality', count);
  for (const name of LOOP_VARIABLES) {
    const value = edit[name] ?? (name === 'collection' && count ? '' : undefined);
    if (value !== undefined) diagram.set(loop, name, value || undefined, engineAttribute(loop, name)?.uri ?? NS.fleans);
  }
  if (edit.completionCondition !== undefined)
    diagram.setExpression(loop, 'completionCondition', edit.completionCondition);
}
