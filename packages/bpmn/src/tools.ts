import { defineTool, SURFACES, type Tool } from '@bpms/kernel';
import { z } from 'zod';
import { editsSchema } from './edit/schema.ts';
import { diffSchema, pluginSchema, reportSchema, type EngineOf, type Target } from './results.ts';

const xml = z.string().describe('A BPMN 2.0 diagram.');
const fleans = {
  engineVersion: z.string().describe('Also check for this Fleans version, such as 0.11.0.').optional(),
  plugins: z.array(pluginSchema).describe('The Fleans plugins that the process may use.').optional(),
};

const targetOf = ({ engineVersion, plugins }: Target): Target | undefined =>
  engineVersion || plugins ? { engineVersion, plugins } : undefined;

export function bpmnTools(engineOf: EngineOf, diagramBytes: number): Tool[] {
  // A diff takes two diagrams, and JSON's escapes can double each.
  const shared = {
    toolset: 'bpmn',
    authorities: ['bpmn.read'],
    behavior: 'read-only',
    maxInputBytes: 4 * diagramBytes,
    // The editor's assistant works on the open diagram, whose XML its model never handles.
    surfaces: SURFACES.filter((surface) => surface !== 'assistant'),
  } as const;
  return [
    defineTool({
      ...shared,
      name: 'bpmn_outline',
      description: 'Summarises a BPMN diagram as compact text, with the ids that bpmn_apply needs.',
      route: { method: 'post', path: '/bpmn/outline' },
      input: z.strictObject({ xml }),
      output: z.object({ outline: z.string() }),
      run: async (input, { caller }) => ({ outline: await engineOf(caller).outline(input.xml) }),
    }),
    defineTool({
      ...shared,
      name: 'bpmn_validate',
      description: 'Checks a BPMN diagram for broken structure, deadlocks and steps that run twice or never.',
      route: { method: 'post', path: '/bpmn/validate' },
      input: z.strictObject({ xml, ...fleans }),
      output: reportSchema,
      run: (input, { caller }) => engineOf(caller).validate({ xml: input.xml, target: targetOf(input) }),
    }),
    defineTool({
      ...shared,
      name: 'bpmn_apply',
      description:
        'Applies small edits to a BPMN diagram, or builds one if xml is left out, and checks the result. Returns the new XML, in which all else is unchanged. Stores nothing.',
      route: { method: 'post', path: '/bpmn/apply' },
      input: z.strictObject({ xml: xml.optional(), edits: editsSchema, ...fleans }),
      output: reportSchema.extend({ diff: diffSchema, xml }),
      async run(input, { caller }) {
        const { outline, ...result } = await engineOf(caller).edit({
          xml: input.xml,
          edits: input.edits,
          target: targetOf(input),
        });
        return result;
      },
    }),
    defineTool({
      ...shared,
      name: 'bpmn_diff',
      description: 'Lists the ids of the elements added, removed and changed between two BPMN diagrams, layout aside.',
      route: { method: 'post', path: '/bpmn/diff' },
      input: z.strictObject({ before: xml, after: xml }),
      output: diffSchema,
      run: ({ before, after }, { caller }) => engineOf(caller).diff(before, after),
    }),
  ];
}
