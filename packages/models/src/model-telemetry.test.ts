import { metrics, trace } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { refuse } from './testing/fake-provider.ts';
import { KEY, step, useModels, user } from './testing/use-models.ts';

const fake = useModels();

it('records spans and metrics in the GenAI conventions, with no prompt, answer or key', async () => {
  const exporter = new InMemorySpanExporter();
  const reader = new (class extends MetricReader {})();
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
  metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
  fake.aimock.onMessage('private', { content: 'private', usage: { input_tokens: 20, output_tokens: 7 } });

  const model = await fake.model('anthropic');
  await step(model, { messages: [user('private')] });
  fake.replies.push(refuse(400, `private ${KEY}`));
  await expect(step(model)).rejects.toThrow('(400)');

  const call = { 'gen_ai.operation.name': 'chat', 'gen_ai.provider.name': 'anthropic', 'gen_ai.request.model': 'mock' };
  const failed = { ...call, 'error.type': 'agent.provider-failed' };
  expect(exporter.getFinishedSpans().map(({ name, attributes, events }) => [name, attributes, events])).toEqual([
    ['chat mock', { ...call, 'gen_ai.usage.input_tokens': 20, 'gen_ai.usage.output_tokens': 7 }, []],
    ['chat mock', failed, []],
  ]);
  const [{ metrics: recorded }] = (await reader.collect()).resourceMetrics.scopeMetrics;
  const points = recorded.flatMap(({ descriptor, dataPoints }) =>
    dataPoints.map(({ attributes, value }) => [descriptor.name, attributes, value.sum]),
  );
  expect(points).toEqual([
    ['gen_ai.client.operation.duration', call, expect.any(Number)],
    ['gen_ai.client.operation.duration', failed, expect.any(Number)],
    ['gen_ai.client.operation.time_to_first_chunk', call, expect.any(Number)],
    ['gen_ai.client.token.usage', { ...call, 'gen_ai.token.type': 'input' }, 20],
    ['gen_ai.client.token.usage', { ...call, 'gen_ai.token.type': 'output' }, 7],
  ]);
});
