import type { Embedder } from './chat-model.ts';
import type { Connection } from './connection.ts';
import { explain, modelProblem } from './failures.ts';
import type { ModelTelemetry } from './model-telemetry.ts';

/** Under Gemini's 100 texts a request, and under OpenAI's 300,000 tokens with texts of 8,192. */
const BATCH = 32;

export function createEmbedder(connection: Connection, model: string, telemetry: ModelTelemetry): Embedder {
  const { id, type } = connection.endpoint;
  const observe = telemetry.observer('embeddings', type, model);

  async function embedBatch(texts: string[], signal: AbortSignal): Promise<{ vectors: Float32Array[] }> {
    try {
      // OpenAI and Gemini refuse a whole batch for one empty text.
      const input = texts.map((text) => text || ' ');
      const vectors = await connection.call(signal, async (provider, attempt) =>
        provider.embed?.(model, input, attempt),
      );
      if (vectors?.length !== texts.length || vectors.some(({ length }) => !length || length !== vectors[0]?.length))
        throw modelProblem('agent.provider-failed', 'The provider did not return one vector for each text.');
      return { vectors: vectors.map((vector) => Float32Array.from(vector)) };
    } catch (error) {
      signal.throwIfAborted();
      throw explain(error, connection.apiKey);
    }
  }

  return {
    id: `${id}/${model}`,
    async embed(texts, signal) {
      const all: Float32Array[] = [];
      for (let from = 0; from < texts.length; from += BATCH)
        all.push(...(await observe(() => embedBatch(texts.slice(from, from + BATCH), signal))).vectors);
      return all;
    },
  };
}
