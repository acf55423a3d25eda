import type { ActiveTurn } from '@bpms/agent';
import type { EngineOf } from '@bpms/bpmn';
import { limit, type Core, type Tool } from '@bpms/kernel';
import { problem } from '../problems.ts';
import type { AssistantTurn, TurnResult } from './assistant-turn.ts';
import { diagramTools, type OpenDiagram } from './diagram-tools.ts';
import { openDraft } from './draft.ts';
import { startEditing } from './editing.ts';
import { pluginLines, systemPrompt } from './prompt.ts';
import { changeRemarks, oldFaultsRemark } from './remarks.ts';

/** The outline and the tools each get about a fifth of the model's window. */
const OUTLINE_CHARS_PER_TOKEN = 0.6;
const TOOL_SHARE = 1 / 3;

/** The runner's side of the assistant. A turn's diagram stays in this process, and so its tools run here. */
export function turnHandler(
  { settings }: Core,
  engineOf: EngineOf,
): { tools: Tool[]; handle(turn: ActiveTurn, request: AssistantTurn): Promise<TurnResult> } {
  const maxRepairs = limit(settings, 'assistant-repairs', 4);
  const outlineChars = limit(settings, 'assistant-outline-chars', 40_000);
  const diagrams = new Map<string | undefined, OpenDiagram>();
  const tools = diagramTools(({ call }) => {
    const diagram = diagrams.get(call.cause?.turnId);
    if (!diagram) throw problem('assistant.no-open-diagram', 'This tool works only within a turn of the assistant.');
    return diagram;
  });
  const localTools = tools.map(({ name }) => name);

  async function handle(turn: ActiveTurn, request: AssistantTurn): Promise<TurnResult> {
    const { history, question } = request;
    const draft = await openDraft(engineOf(turn.caller), request);
    const { edit, filter, review, refusal } = startEditing(draft, maxRepairs);
    const lines = (): string[] => {
      const { outline } = draft.current().xml ? draft.current() : (draft.unapplied ?? draft.start);
      return `${outline}\n${pluginLines(request)}`.split('\n');
    };

    diagrams.set(turn.turnId, { edit, lines });
    try {
      const system = systemPrompt(request, draft, Math.min(outlineChars, turn.contextWindow * OUTLINE_CHARS_PER_TOKEN));
      await turn.converse({
        system,
        messages: [...history, { role: 'user', text: question }],
        localTools,
        toolShare: TOOL_SHARE,
        filter,
        review,
      });
    } finally {
      diagrams.delete(turn.turnId);
    }

    const proposal = await draft.proposal();
    changeRemarks(draft.current(), refusal()).forEach(turn.say);
    const oldFaults = oldFaultsRemark(proposal ? draft.current() : draft.start);
    if (oldFaults && (proposal || !history.some(({ text }) => text.includes(oldFaults)))) turn.say(oldFaults);
    return { proposal };
  }

  return { tools, handle };
}
