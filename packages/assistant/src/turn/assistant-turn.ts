import type { Diff, Report } from '@bpms/bpmn';
import { z } from 'zod';

export const ASSISTANT_TURN = 'assistant';

export const pluginsSchema = z.array(
  z.object({ taskType: z.string(), displayName: z.string().nullish(), parameterSchemaJson: z.string().nullish() }),
);

/** What the editor says about its tab and its engine. */
export interface EditorState {
  currentXml?: string | null;
  plugins?: z.output<typeof pluginsSchema> | null;
  engineVersion?: string | null;
}

export interface Message {
  role: 'user' | 'assistant';
  text: string;
}

/** What a gateway asks of a runner. */
export interface AssistantTurn extends EditorState {
  /** Without the XML of proposals. */
  history: Message[];
  question: string;
  /** The proposal of the answer before, where the turn may need it. */
  lastProposal?: string;
}

export interface Proposal {
  bpmnXml: string;
  /** The diff is against the open diagram. */
  review: Omit<Report, 'ok'> & { diff: Diff };
}

export interface TurnResult {
  proposal?: Proposal;
}

/** The editor's own request, after its converter has refused a proposal. */
export const isFixRequest = (question: string): boolean => question.startsWith('fix:');
