import { meter, toProblem, traced } from '@bpms/kernel';
import { SpanKind, type Attributes } from '@opentelemetry/api';
import type { Usage } from './chat-model.ts';
import type { ProviderType } from './provider.ts';

/** Runs one call to a model in a span. The task calls `onChunk` whenever text arrives. */
type Observer = <T extends object>(task: (onChunk: () => void) => Promise<T & { usage?: Usage }>) => Promise<T>;

/** Spans and metrics in OpenTelemetry's GenAI conventions. They hold names and numbers, never a prompt or a key. */
export interface ModelTelemetry {
  observer(operation: 'chat' | 'embeddings', type: ProviderType, model: string): Observer;
}

const SECONDS = { unit: 's', advice: { explicitBucketBoundaries: Array.from({ length: 14 }, (_, n) => 2 ** n / 100) } };
const TOKENS = { unit: '{token}', advice: { explicitBucketBoundaries: Array.from({ length: 14 }, (_, n) => 4 ** n) } };

export function createModelTelemetry(): ModelTelemetry {
  const duration = meter().createHistogram('gen_ai.client.operation.duration', SECONDS);
  const firstChunk = meter().createHistogram('gen_ai.client.operation.time_to_first_chunk', SECONDS);
  const tokens = meter().createHistogram('gen_ai.client.token.usage', TOKENS);

  return {
    observer(operation, type, model) {
      const attributes: Attributes = {
        'gen_ai.operation.name': operation,
        'gen_ai.provider.name': type === 'gemini' ? 'gcp.gemini' : type,
        'gen_ai.request.model': model,
      };
      const input = { ...attributes, 'gen_ai.token.type': 'input' };
      const output = { ...attributes, 'gen_ai.token.type': 'output' };

      return (task) =>
        traced(`${operation} ${model}`, { kind: SpanKind.CLIENT, attributes }, async (span) => {
          const start = performance.now();
          const elapsed = (): number => (performance.now() - start) / 1000;
          let waiting = true;
          try {
            const result = await task(() => {
              if (waiting) firstChunk.record(elapsed(), attributes);
              waiting = false;
            });
            duration.record(elapsed(), attributes);
            if (result.usage) {
              const { inputTokens, outputTokens } = result.usage;
              span.setAttribute('gen_ai.usage.input_tokens', inputTokens);
              span.setAttribute('gen_ai.usage.output_tokens', outputTokens);
              tokens.record(inputTokens, input);
              tokens.record(outputTokens, output);
            }
            return result;
          } catch (error) {
            duration.record(elapsed(), { ...attributes, 'error.type': toProblem(error).code });
            throw error;
          }
        });
    },
  };
}
