import {
  awaitsConfirmation,
  coreProblem,
  deriveId,
  toProblem,
  type Caller,
  type CallScope,
  type Core,
  type Serving,
} from '@bpms/kernel';
import type { ChatMessage, ChatModel } from '@bpms/models';
import { runLoop, type Loop, type ToolResult } from './loop.ts';
import { problem } from './problems.ts';
import { endsTheLoop, fittedResult, refusalResult } from './tool-results.ts';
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
  /** Decides what of the model's text is shown. It may hold some back until the step ends. */
  filter?: { push(text: string): string; endStep(): string };
  review?: Loop['review'];
}

/** An interactive turn as its runner sees it. */
export interface ActiveTurn {
  turnId: string;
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
  { tools }: Core,
  { request, caller, model, limits, openToolbox, signal, report }: TurnParts,
): ActiveTurn {
  const { turnId, credential, surface } = request;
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
    if ('found' in resolved) return fittedResult(resolved.found, limits.toolResultBytes);
    const { name, input, tool } = resolved;
    if (!input)
      return refusalResult(coreProblem('core.validation-failed', 'The arguments are not a whole JSON object.'));
    const cause = { turnId, model: model.name };
    const via = localTools?.includes(name) ? 'execute' : 'call';
    const call = (given: object): Promise<unknown> =>
      tools[via]({ tool: name, input: given, credential, surface, commandId, cause, scope });

    const mutates = tool?.behavior !== 'read-only';
    if (mutates) report({ changing: name });
    try {
      const output = await call(input);
      if (awaitsConfirmation(output)) {
        report({ unchanged: true });
        approvals.push(`${name} waits for your approval: ${output.url}`);
      }
      const isPaged = !mutates && tool?.schemas.input.properties?.limit;
      return await fittedResult(
        output,
        limits.toolResultBytes,
        isPaged ? (limit) => call({ ...input, limit }) : undefined,
      );
    } catch (error) {
      const refusal = toProblem(error);
      if (mutates && refusal.status < 500) report({ unchanged: true });
      if (endsTheLoop(refusal)) throw refusal;
      return refusalResult(refusal);
    }
  }

  return {
    turnId,
    caller,
    signal,
    say,
    async converse(dialogue) {
      const { system, messages, scope, filter, review } = dialogue;
      const toolbox = await openToolbox(model, caller, surface, scope);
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
