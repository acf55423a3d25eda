import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A mock of an OTLP collector on loopback, and the variables that send the product's telemetry to it. */
export async function startCollector() {
  const received = { '/v1/traces': '', '/v1/metrics': '' };
  const server = createServer(async (req, res) => {
    const body = await text(req).catch(() => '');
    received[req.url!] += body;
    res.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    received,
    env: { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' },
    close: () => server.close().closeAllConnections(),
  };
}
