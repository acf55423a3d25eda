import { describeIssues } from '@bpms/kernel';
import { z } from 'zod';
import type { Diagram } from '../model/diagram.ts';
import { bpmnProblem } from '../problems.ts';
import { OPERATIONS } from './operations.ts';
import { editsSchema, type Edit } from './schema.ts';
import { EditError, quote, type Redraw } from './session.ts';

const request = z.object({ edits: editsSchema });
const OUTSIDE_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u;

function requireXmlText(edit: Edit): void {
  const mappings = [...(edit.inputs ?? []), ...(edit.outputs ?? [])];
  const texts = [edit, ...mappings].flatMap((fields) => Object.values(fields));
  const found = texts.map((text) => typeof text === 'string' && OUTSIDE_XML.exec(text)?.[0]).find(Boolean);
  if (found) throw new EditError(`XML cannot hold the character ${quote(found)}. Leave it out.`);
}

/** Changes the model, and returns what is left to draw. After a refusal the diagram is half edited: drop it. */
export function applyEdits(diagram: Diagram, input: unknown): Redraw {
  const parsed = request.safeParse({ edits: input });
  if (!parsed.success) throw bpmnProblem('bpmn.edit-failed', `${describeIssues(parsed.error)}. No edit was applied.`);

  const redraw: Redraw = {
    shapes: new Set(),
    connections: new Set(),
    splits: new Map(),
    widened: new Set(),
    everything: false,
  };
  for (const [index, edit] of parsed.data.edits.entries()) {
    try {
      requireXmlText(edit);
      OPERATIONS[edit.op]({ diagram, redraw }, edit);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      throw bpmnProblem('bpmn.edit-failed', `edits.${index} (${edit.op}): ${error.message} No edit was applied.`);
    }
  }
  return redraw;
}
