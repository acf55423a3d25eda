import type { Attempt } from './attempt.ts';
import type { ChatMessage, ChatModel, ModelRequest, ModelStep } from './chat-model.ts';
import type { Connection } from './connection.ts';
import { explain, modelProblem, Refusal } from './failures.ts';
import { fitWindow, tokensOf } from './fit-window.ts';
import type { ModelTelemetry } from './model-telemetry.ts';
import { tokensIn } from './usage.ts';

/** How OpenAI, vLLM, llama.cpp, Ollama, Anthropic and Gemini say that a prompt does not fit. */
const TOO_LONG = /context.(length|size|window)|(prompt|input) is too long|exceeds the maximum number of tokens/i;
const ABOUT_REASONING = /reasoning|think|effort|signature|encrypted/i;
const MAX_SHRINKS = 6;
const OUTPUT_SHARE = 1 / 4;

/** The model's own state travels with the name of the model that it belongs to. */
interface OwnedState {
  model: string;
  state: unknown;
}

const stateOf = (message: ChatMessage): OwnedState | undefined =>
  message.role === 'assistant' ? (message.providerState as OwnedState | undefined) : undefined;

/** Leaves a provider only the state that `owner` wrote. */
function withStateOf(owner: string | undefined, messages: ChatMessage[]): ChatMessage[] {
  return messages.map((message) => {
    const owned = stateOf(message);
    return owned ? { ...message, providerState: owned.model === owner ? owned.state : undefined } : message;
  });
}

/**
 * A model's name tells neither its window nor whether it can reason, so a refusal for either is answered by asking
 * again with less. What then worked is remembered for as long as the model is cached.
 */
export function createChatModel(
  connection: Connection,
  model: string,
  maxOutputTokens: number,
  telemetry: ModelTelemetry,
): ChatModel {
  const { id, type, protocol, contextWindow } = connection.endpoint;
  const owner = `${id}/${protocol}/${model}`;
  const outputTokens = Math.min(maxOutputTokens, Math.floor(contextWindow * OUTPUT_SHARE));
  const fullBudget = contextWindow - outputTokens;
  const refusedEfforts = new Set<string>();
  let knownBudget = fullBudget;
  const observe = telemetry.observer('chat', type, model);

  async function converse(request: ModelRequest, onChunk: () => void): Promise<ModelStep> {
    const { system, tools, signal, reasoningEffort: effort } = request;
    let written = '';
    const onText = (text: string): void => {
      onChunk();
      written += text;
      request.onText(text);
    };
    let budget = knownBudget;
    let plain = false;
    for (let shrinks = 0; ;) {
      // A budget that was learnt is a guess, so it never refuses what the configured window would take.
      const fitted = fitWindow(request, budget) ?? (shrinks === 0 ? fitWindow(request, fullBudget) : undefined);
      if (!fitted) throw tooLarge();
      const messages = withStateOf(plain ? undefined : owner, fitted.messages);
      const reasoningEffort = plain || (effort && refusedEfforts.has(effort)) ? undefined : effort;
      const sent = { model, system, messages, tools, reasoningEffort, contextWindow, outputTokens, onText };
      let last: Attempt | undefined;
      try {
        const step = await connection.call(signal, (provider, attempt) => provider.step(sent, (last = attempt)));
        if (!step.usage.inputTokens && !step.usage.outputTokens)
          step.usage = { inputTokens: fitted.tokens, outputTokens: tokensOf(step.message) };
        if (shrinks > 0) knownBudget = budget;
        if (plain && effort && !fitted.messages.some(stateOf)) refusedEfforts.add(effort);
        const { providerState: state } = step.message;
        if (state !== undefined) step.message.providerState = { model: owner, state } satisfies OwnedState;
        return step;
      } catch (error) {
        if (last?.isCharged) await request.onCutOff?.({ inputTokens: fitted.tokens, outputTokens: tokensIn(written) });
        if (!(error instanceof Refusal)) throw error;
        if (error.blames(TOO_LONG)) {
          if (fitted.tokens === fitted.fixedTokens || ++shrinks > MAX_SHRINKS) throw tooLarge();
          budget = Math.floor((fitted.fixedTokens + fitted.tokens) / 2);
        } else if (!plain && error.blames(ABOUT_REASONING) && (reasoningEffort || messages.some(stateOf))) plain = true;
        else throw error;
      }
    }
  }

  const tooLarge = (): Error =>
    modelProblem(
      'agent.prompt-too-large',
      `The message, the tools and their results do not fit the context window of ${model}.`,
    );

  return {
    provider: id,
    name: model,
    contextWindow,
    step: (request) =>
      observe(async (onChunk) => {
        try {
          return await converse(request, onChunk);
        } catch (error) {
          request.signal.throwIfAborted();
          throw explain(error, connection.apiKey);
        }
      }),
  };
}
