import type { ChatMessage, ChatModel, ModelRequest, ModelStep, ToolRequest } from '@bpms/models';

/** A tool's result or refusal, as the model reads it. */
export interface ToolResult {
  text: string;
  isError: boolean;
}

export interface Loop extends ModelRequest {
  onCutOff: NonNullable<ModelRequest['onCutOff']>;
  model: ChatModel;
  maxToolCalls: number;
  /** Awaited after each step of the model, before its calls run. */
  onStep(step: ModelStep): void | Promise<void>;
  /** `step` and `index` name the call within the turn. A rejection ends the loop. */
  callTool(request: ToolRequest, step: number, index: number): Promise<ToolResult>;
  /** Judges an answer. A text goes back to the model, and the loop goes on, so the caller must bound how often. */
  review?(): Promise<string | undefined>;
}

/** Asks the model and runs its tool calls, one after another, until it answers without any. */
export async function runLoop(loop: Loop): Promise<'answered' | 'tool-limit'> {
  const { model, system, tools, reasoningEffort, signal, onText, onCutOff } = loop;
  let messages = loop.messages;
  let calls = 0;

  for (let step = 0; ; step++) {
    const result = await model.step({ system, messages, tools, reasoningEffort, signal, onText, onCutOff });
    await loop.onStep(result);
    const requests = result.message.toolCalls ?? [];
    if (requests.length === 0) {
      const objection = await loop.review?.();
      if (!objection) return 'answered';
      messages = [...messages, ...(result.message.text ? [result.message] : []), { role: 'user', text: objection }];
      continue;
    }

    const results: ChatMessage[] = [];
    for (const [index, request] of requests.entries()) {
      if (calls++ >= loop.maxToolCalls) return 'tool-limit';
      signal.throwIfAborted();
      results.push({
        role: 'tool',
        callId: request.id,
        name: request.name,
        ...(await loop.callTool(request, step, index)),
      });
    }
    messages = [...messages, result.message, ...results];
  }
}
