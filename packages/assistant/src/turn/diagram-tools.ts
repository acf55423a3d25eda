import { editsSchema, findingSchema } from '@bpms/bpmn';
import { defineTool, foldText, SIGNED_IN, type Tool, type ToolContext } from '@bpms/kernel';
import { z } from 'zod';
import type { Editing } from './editing.ts';

const FOUND_LINES = 100;

/** What the tools reach of their turn. */
export interface OpenDiagram extends Pick<Editing, 'edit'> {
  /** The outline and the plugins. */
  lines(): string[];
}

/** They change only a copy of what the caller has sent, so they need no authority and count as reads. */
const shared = {
  toolset: 'bpmn',
  authorities: [SIGNED_IN],
  behavior: 'read-only',
  surfaces: ['assistant'],
  essential: true,
} as const;

export function diagramTools(diagramOf: (context: ToolContext) => OpenDiagram): Tool[] {
  return [
    defineTool({
      ...shared,
      name: 'bpmn_edit',
      description: 'Edits the open diagram, or builds one if it is blank, and reports the faults that this brings in.',
      input: z.strictObject({ edits: editsSchema }),
      output: z.object({ ok: z.boolean(), findings: z.array(findingSchema), next: z.string(), outline: z.string() }),
      run: ({ edits }, context) => diagramOf(context).edit(edits),
    }),

    defineTool({
      ...shared,
      name: 'bpmn_find',
      description:
        'Finds the lines of the outline and the plugins that hold all the given words, such as a name or id.',
      input: z.strictObject({ query: z.string().trim().min(1).max(200) }),
      output: z.object({ total: z.int(), lines: z.array(z.string()) }),
      run({ query }, context) {
        const words = foldText(query).split(/\s+/);
        const found = diagramOf(context)
          .lines()
          .filter((line) => {
            const plain = foldText(line);
            return words.every((word) => plain.includes(word));
          });
        return { total: found.length, lines: found.slice(0, FOUND_LINES) };
      },
    }),
  ];
}
