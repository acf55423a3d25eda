import type { Settings, Stop } from '@bpms/kernel';
import { z } from 'zod';
import { observeEventLoop } from './event-loop-metrics.ts';

/** Exports traces and metrics over OTLP, each only once it has an endpoint. */
export async function startTelemetry(settings: Settings, serviceName: string): Promise<Stop> {
  const endpoint = (signal: string): string | undefined =>
    settings.env(`OTEL_EXPORTER_OTLP_${signal}ENDPOINT`, z.url().optional());
  const [both, traces, metrics] = [endpoint(''), endpoint('TRACES_'), endpoint('METRICS_')];
  if (!(both ?? traces ?? metrics)) return async () => undefined;

  // Left unset, each of these would make the SDK export to a default address.
  process.env.OTEL_TRACES_EXPORTER ??= (both ?? traces) ? 'otlp' : 'none';
  process.env.OTEL_METRICS_EXPORTER ??= (both ?? metrics) ? 'otlp' : 'none';
  process.env.OTEL_LOGS_EXPORTER = 'none';
  process.env.OTEL_SERVICE_NAME ??= serviceName;
  // Without an instance id, the series of a service's replicas would overwrite each other.
  process.env.OTEL_NODE_RESOURCE_DETECTORS ??= 'serviceinstance,host,process,env';
  const { NodeSDK } = await import('./telemetry-sdk.ts');
  const sdk = new NodeSDK();
  sdk.start();
  if (process.env.OTEL_METRICS_EXPORTER !== 'none') observeEventLoop();
  // A collector that is down must not hold up or fail a shutdown.
  return () => sdk.shutdown().catch(() => undefined);
}
