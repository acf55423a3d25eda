import { deriveId, type Caller, type CallScope, type Core, type Serving } from '@bpms/kernel';
import { recordUsage, type ChatMessage, type ChatModel } from '@bpms/models';
import { runLoop, type Loop, type ToolResult } from './loop.ts';
import { problem } from './problems.ts';
import { answerRequest } from './tool-call.ts';
import { endsTheLoop } from './tool-results.ts';
import type { OpenToolbox, ResolvedRequest } from './toolbox.ts';
import type { TurnProgress, TurnRequest } from './turn-protocol.ts';

export interface TurnLimits {
  maxToolCalls: number;
  toolResultBytes: number;
  answerBytes: number;
}

export interface Dialogue {
  system: string;
  messages: readonly ChatMessage[];
  scope?: CallScope;
  /** Tools whose pipeline runs in this process, since they work on what the turn holds in memory. */
  localTools?: readonly string[];
  /** Gives the tools only this part of their usual room, beside a long system prompt. */
  toolShare?: number;
  /** Decides what of the model's text is shown. It may hold some back until the step ends. */
  filter?: { push(text: string): string; endStep(): string };
  review?: Loop['review'];
}

/** An interactive turn as its runner sees it. */
export interface ActiveTurn {
  turnId: string;
  /** The model's, in tokens. */
  contextWindow: number;
  caller: Caller;
  signal: AbortSignal;
  /** Runs the model loop with the caller's tools, streaming its text. */
  converse(dialogue: Dialogue): Promise<void>;
  /** Adds a paragraph of the platform's own to the answer. */
  say(paragraph: string): void;
}

interface TurnParts extends Serving<TurnProgress> {
  request: TurnRequest;
  caller: Caller;
  model: ChatModel;
  limits: TurnLimits;
  openToolbox: OpenToolbox;
}

export function activeTurn(
  { tools, audit }: Core,
  { request, caller, model, limits, openToolbox, signal, report }: TurnParts,
): ActiveTurn {
  const { turnId, credential, surface } = request;
  const cause = { turnId, model: model.name };
  const approvals: string[] = [];
  let answerBytes = 0;
  let separator = '';

  function write(text: string): void {
    if (!text) return;
    answerBytes += Buffer.byteLength(text);
    if (answerBytes > limits.answerBytes)
      throw problem('agent.answer-too-long', `The answer grew past ${limits.answerBytes} bytes.`);
    report({ text: separator + text });
    separator = '';
  }
  function endParagraph(): void {
    if (answerBytes > 0) separator = '\n\n';
  }
  function say(paragraph: string): void {
    endParagraph();
    write(paragraph);
  }

  async function callTool(
    resolved: ResolvedRequest,
    commandId: string,
    { scope, localTools }: Dialogue,
  ): Promise<ToolResult> {
    const changing = 'input' in resolved && resolved.input && resolved.tool?.behavior !== 'read-only' && resolved.name;
    if (changing) report({ changing });
    const { result, approval, refusal } = await answerRequest(resolved, limits.toolResultBytes, (tool, input) =>
      tools[localTools?.includes(tool) ? 'execute' : 'call']({
        tool,
        input,
        credential,
        surface,
        commandId,
        cause,
        scope,
      }),
    );
    if (changing && (approval || (refusal && refusal.status < 500))) report({ unchanged: true });
    if (changing && approval) approvals.push(`${changing} waits for your approval: ${approval.url}`);
    if (refusal && endsTheLoop(refusal)) throw refusal;
    return result;
  }

  return {
    turnId,
    contextWindow: model.contextWindow,
    caller,
    signal,
    say,
    async converse(dialogue) {
      const { system, messages, scope, filter, review, toolShare = 1 } = dialogue;
      const toolbox = await openToolbox({ contextWindow: model.contextWindow * toolShare }, caller, surface, scope);
      const { maxToolCalls } = limits;
      const end = await runLoop({
        model,
        system,
        messages,
        tools: toolbox.specs,
        maxToolCalls,
        signal,
        review,
        onText: filter ? (text) => write(filter.push(text)) : write,
        // Recorded here, since a gateway that has cancelled the turn hears no more of it.
        onCutOff: (usage) =>
          recordUsage(audit, { tenant: caller.tenant, surface, credential, cause }, 'cut-off', usage),
        onStep({ usage }) {
          if (filter) write(filter.endStep());
          report({ usage });
          endParagraph();
        },
        callTool: (call, step, index) => callTool(toolbox.resolve(call), deriveId(turnId, step, index), dialogue),
      });
      if (end === 'tool-limit') say(`I stopped because this turn reached its limit of ${maxToolCalls} tool calls.`);
      approvals.splice(0).forEach(say);
    },
  };
}
