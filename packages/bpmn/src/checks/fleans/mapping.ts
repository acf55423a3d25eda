import { isActivity, isNode, ofType, typeOf } from '../../model/kinds.ts';
import { isEventSubProcess, mappingsOf, pluginOf } from '../../model/reading.ts';
import type { XmlElement } from '../../xml/element.ts';
import { cite, fault } from '../rule.ts';
import { Converter, rejection, type FleansRule } from './profile.ts';

const EVENTS = {
  input: ofType('intermediateThrowEvent', 'endEvent'),
  output: ofType('intermediateCatchEvent', 'boundaryEvent', 'startEvent'),
};
const SIMPLE_VALUE = /^("[^]*"|-?\d+(\.\d+)?|[A-Za-z_]\w*(\.[A-Za-z_]\w*)*)$/;

function mappingFault(mapping: XmlElement, restricted: boolean): string | undefined {
  const [source, target] = [mapping.get('source')?.trim() ?? '', mapping.get('target') ?? ''];
  if (!/^[A-Za-z_]\w*$/.test(target)) return 'needs a name of letters, digits and "_"';
  if (source === '' || source === '=') return 'has no value';
  if (!restricted) return undefined;
  if (mapping.local === 'output' && target === '__response') return 'has a reserved name';
  if (source.startsWith('=') && !SIMPLE_VALUE.test(source.slice(1).trim()))
    return 'may have after "=" only a variable, a dotted path, a number or a quoted string';
  return undefined;
}

export const mapping: FleansRule = {
  code: 'fleans.mapping',
  *check({ elements, converter }) {
    for (const node of elements.filter(isNode)) {
      for (const direction of ['input', 'output'] as const) {
        const mappings = mappingsOf(node, direction);
        if (mappings.length === 0) continue;
        const misplaced = `Fleans takes no ${direction}s on this ${node.local}.`;
        const removal = `Update its "${direction}s" with empty values${typeOf(node) === 'serviceTask' ? ', or give it a "plugin"' : ''}.`;
        if (converter < Converter.freeMappings && !pluginOf(node)) {
          yield fault(node, misplaced, removal);
          continue;
        }
        if (!(isActivity(node) ? !isEventSubProcess(node) : EVENTS[direction](node)))
          yield rejection(node, misplaced, removal);
        for (const mapping of mappings) {
          const reason = mappingFault(mapping, converter < Converter.freeMappings);
          if (reason)
            yield rejection(
              node,
              `The ${direction} ${cite(mapping.get('target'))} ${reason}.`,
              `Update its "${direction}s".`,
            );
        }
      }
    }
  },
};
