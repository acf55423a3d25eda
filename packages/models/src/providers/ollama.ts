// The package's Node entry would read a local file for a string that looks like an image's path.
import { Ollama, type ChatRequest, type Message, type Tool } from 'ollama/browser';
import type { ChatMessage, ReasoningEffort } from '../chat-model.ts';
import type { Attempt } from '../attempt.ts';
import { endedEarly } from '../failures.ts';
import type { Connect } from '../provider.ts';
import { asFunctions, assistantMessage, perToolList, toolRequests, type RawCall } from '../tool-calls.ts';

function toMessage(message: ChatMessage): Message {
  const { role, text: content } = message;
  if (role === 'user') return { role, content };
  if (role === 'tool') return { role, content, tool_name: message.name };
  const tool_calls = message.toolCalls?.map(({ name, input = {} }) => ({ function: { name, arguments: input } }));
  return { role, content, tool_calls, thinking: message.providerState as string | undefined };
}

const toTools = perToolList((tools) => asFunctions(tools) as Tool[]);

/** gpt-oss takes a level and cannot turn thinking off. Other models take only on or off. */
function thinkOf(model: string, effort: ReasoningEffort | undefined): ChatRequest['think'] {
  if (!effort) return undefined;
  if (model.includes('gpt-oss')) return effort === 'none' ? 'low' : effort;
  return effort !== 'none';
}

/** The SDK prints a line that is not JSON, words of the answer included, and reads on without it. So none may reach it. */
function onlyJsonLines(response: Response): Response {
  let rest = '';
  const check = (text: string): string => {
    const lines = text.split('\n').filter((line) => line.trim());
    for (const line of lines) JSON.parse(line);
    return lines.map((line) => `${line}\n`).join('');
  };
  const lines = new TransformStream<string, string>({
    transform(text, controller) {
      const end = text.lastIndexOf('\n') + 1;
      if (end > 0) controller.enqueue(check(rest + text.slice(0, end)));
      rest = end > 0 ? text.slice(end) : rest + text;
    },
    flush: (controller) => controller.enqueue(check(rest)),
  });
  return new Response(
    response.body?.pipeThrough(new TextDecoderStream()).pipeThrough(lines).pipeThrough(new TextEncoderStream()),
  );
}

export const connect: Connect = (host, apiKey) => {
  // The SDK takes no signal, so each call has a client of its own. Without this header it would use OLLAMA_API_KEY.
  const clientFor = (attempt: Attempt, read = (response: Response) => response): Ollama =>
    new Ollama({
      host,
      headers: { Authorization: `Bearer ${apiKey}` },
      fetch: (input, init) => attempt.fetch(input, init).then(read),
    });

  return {
    async step({ model, system, messages, tools, reasoningEffort, contextWindow, onText }, attempt) {
      const request = {
        model,
        messages: [{ role: 'system', content: system }, ...messages.map(toMessage)],
        tools: toTools(tools),
        think: thinkOf(model, reasoningEffort),
        // Ollama's default window is small, and it silently drops the start of a prompt that does not fit.
        options: { num_ctx: contextWindow },
        truncate: false,
        stream: true as const,
      };
      const made: RawCall[] = [];
      let [text, thinking] = ['', ''];
      for await (const part of await clientFor(attempt, onlyJsonLines).chat(request)) {
        const { content, thinking: thought = '', tool_calls = [] } = part.message ?? {};
        thinking += thought;
        made.push(...tool_calls.map((call) => call.function));
        text += content ?? '';
        if (content) onText(content);
        if (!part.done) continue;
        return {
          message: assistantMessage(text, toolRequests(made, part.done_reason === 'length'), thinking || undefined),
          usage: { inputTokens: part.prompt_eval_count ?? 0, outputTokens: part.eval_count ?? 0 },
        };
      }
      throw endedEarly();
    },
    async embed(model, input, attempt) {
      const { embeddings, prompt_eval_count } = await clientFor(attempt).embed({ model, input });
      return { vectors: embeddings, tokens: prompt_eval_count };
    },
  };
};
