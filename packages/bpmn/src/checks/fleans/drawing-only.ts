import { typeOf } from '../../model/kinds.ts';
import { warning } from '../rule.ts';
import type { FleansRule } from './profile.ts';

const IGNORED = [
  ['lane', 'Lanes assign no work in Fleans.', 'Give user tasks an "assignee" or "candidateGroups".'],
  ['messageFlow', 'Message flows send nothing in Fleans.', 'Send with a plugin, and receive with a message event.'],
  ['dataObjectReference', 'Data objects hold nothing in Fleans.', 'Use process variables.'],
] as const;

export const drawingOnly: FleansRule = {
  code: 'fleans.drawing-only',
  *check({ diagram, process, elements }) {
    const present = new Set(
      [...elements, ...diagram.root.all('collaboration').flatMap(({ children }) => children)].map(typeOf),
    );
    for (const [type, message, remedy] of IGNORED)
      if (process && present.has(type)) yield warning(process, message, remedy);
  },
};
