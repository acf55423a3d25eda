import {
  context,
  isSpanContextValid,
  metrics,
  propagation,
  SpanStatusCode,
  trace,
  type Meter,
  type Span,
  type SpanOptions,
} from '@opentelemetry/api';
import { toProblem } from './problem.ts';

const tracer = trace.getTracer('bpms');

/** Ask for it when a part is built, not at import: a meter taken before the SDK starts records nothing. */
export function meter(): Meter {
  return metrics.getMeter('bpms');
}

/** Runs the task in a span. A failure records only its code, since a message may quote a prompt or a key. */
export function traced<T>(name: string, options: SpanOptions, task: (span: Span) => Promise<T>): Promise<T> {
  return tracer.startActiveSpan(name, options, async (span) => {
    try {
      return await task(span);
    } catch (error) {
      span.setAttribute('error.type', toProblem(error).code).setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

/** The active span as a W3C `traceparent`, if tracing is on. */
export function currentTraceparent(): string | undefined {
  const span = trace.getActiveSpan()?.spanContext();
  if (!span || !isSpanContextValid(span)) return undefined;
  return `00-${span.traceId}-${span.spanId}-${span.traceFlags.toString(16).padStart(2, '0')}`;
}

/** Runs the task as part of the trace that `traceparent` names. */
export function continueTrace<T>(traceparent: string | undefined, task: () => T): T {
  return traceparent ? context.with(propagation.extract(context.active(), { traceparent }), task) : task();
}
