import { standsApart } from '../../model/control-flow.ts';
import { postorder } from '../../model/graph.ts';
import type { XmlElement } from '../../xml/element.ts';
import { fault, type StructureRule } from '../rule.ts';

/** Reports the first node of each part that is cut off, and not all that follow it. */
export const unreachable: StructureRule = {
  code: 'structure.unreachable',
  *check({ graphs }) {
    for (const { nodes, entries, next, previous } of graphs) {
      const seen = new Set<XmlElement>();
      postorder([...entries, ...nodes.filter(standsApart)], next, seen);
      const sources = nodes.filter((node) => previous(node).length === 0);
      for (const node of [...sources, ...nodes]) {
        if (seen.has(node)) continue;
        postorder([node], next, seen);
        yield fault(
          node,
          'No path from a start event leads to it, so it never runs.',
          'Connect an earlier step to it, or remove it.',
        );
      }
    }
  },
};
