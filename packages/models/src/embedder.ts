import type { Usage } from './chat-model.ts';
import type { Connection } from './connection.ts';
import { explain, modelProblem } from './failures.ts';
import type { ModelTelemetry } from './model-telemetry.ts';
import { tokensIn } from './usage.ts';

/** Under Gemini's 100 texts a request, and under OpenAI's 300,000 tokens with texts of 8,192. */
export const EMBEDDING_BATCH = 32;

/** One request to an embedding model. */
export type EmbedBatch = (
  texts: readonly string[],
  signal: AbortSignal,
) => Promise<{ vectors: Float32Array[]; usage: Usage }>;

export function createEmbedBatch(connection: Connection, model: string, telemetry: ModelTelemetry): EmbedBatch {
  const observe = telemetry.observer('embeddings', connection.endpoint.type, model);

  return (texts, signal) =>
    observe(async () => {
      try {
        // OpenAI and Gemini refuse a whole batch for one empty text.
        const input = texts.map((text) => text || ' ');
        const { vectors = [], tokens } =
          (await connection.call(signal, async (provider, attempt) => provider.embed?.(model, input, attempt))) ?? {};
        if (vectors.length !== texts.length || vectors.some(({ length }) => !length || length !== vectors[0]?.length))
          throw modelProblem('agent.provider-failed', 'The provider did not return one vector for each text.');
        return {
          vectors: vectors.map((vector) => Float32Array.from(vector)),
          usage: { inputTokens: tokens || tokensIn(input.join('')), outputTokens: 0 },
        };
      } catch (error) {
        signal.throwIfAborted();
        throw explain(error, connection.apiKey);
      }
    });
}
