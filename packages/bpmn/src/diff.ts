import type { Diagram } from './model/diagram.ts';
import { isArtifact, isConnection, isNode, NS, ofType, typeOf } from './model/kinds.ts';
import type { Diff } from './results.ts';
import type { XmlElement } from './xml/element.ts';

const isDeclaration = ofType(
  'process',
  'participant',
  'lane',
  'group',
  'dataObject',
  'message',
  'signal',
  'error',
  'escalation',
);
const isListed = (element: XmlElement): boolean =>
  isNode(element) || isConnection(element) || isArtifact(element) || isDeclaration(element);

/** These repeat what the flows and each node's lane already say. */
const isDerived = ofType('incoming', 'outgoing', 'flowNodeRef', 'laneSet', 'childLaneSet');

/** What an element says, whatever its prefixes, quotes and spacing, and without the elements listed on their own. */
function content(element: XmlElement): unknown {
  const attributes = element.attributes
    .filter(({ name, uri }) => !/^xmlns(:|$)/.test(name) && uri !== NS.xsi)
    .map(({ uri, local, value }) => `${uri} ${local}=${value}`)
    .sort();
  const parts = element.children.filter((child) => !isListed(child) && !isDerived(child));
  return [element.uri, element.local, attributes, element.text.trim(), parts.map(content)];
}

export function fingerprints(diagram: Diagram): Map<string, string> {
  const listed = diagram.elements().filter(isListed);
  return new Map(
    listed.map((element) => {
      const parent = typeOf(element.parent) === 'definitions' ? undefined : element.parent;
      const place = [parent, diagram.laneOf(element)].map((container) => container?.get('id'));
      return [diagram.handle(element), JSON.stringify([place, content(element)])];
    }),
  );
}

export function diff(before: Map<string, string>, after: Map<string, string>): Diff {
  return {
    added: [...after.keys()].filter((id) => !before.has(id)),
    removed: [...before.keys()].filter((id) => !after.has(id)),
    changed: [...after.keys()].filter((id) => before.has(id) && before.get(id) !== after.get(id)),
  };
}
