import type { ServerResponse } from 'node:http';
import { startFeatures, type Assembly } from '@bpms/assembly';
import { createApp, listen, readAddress, serverFor } from '@bpms/http';
import { duration, pause, startAll, type Route, type Stop } from '@bpms/kernel';

const DRAIN_CHECK_MS = 25;

/** The only public HTTP. Building it reads its settings; the result starts it. */
export function buildGateway(assembly: Assembly, healthRoutes: readonly Route[]): () => Promise<Stop> {
  const { core, registry, agent } = assembly;
  const address = readAddress(core.settings);
  const drainTimeout = core.settings.file('gateway.drain-timeout', duration.prefault('60s'));
  const server = serverFor(createApp(core, registry.features(), healthRoutes));
  const responses = new Set<ServerResponse>();

  server.prependListener('request', (_req, res) => {
    if (!server.listening) res.setHeader('connection', 'close');
    responses.add(res);
    res.on('close', () => responses.delete(res));
  });

  /** A live feed never ends, and its reader resumes on another gateway, so only turns and plain calls are waited for. */
  async function drained(): Promise<void> {
    const isPlain = (res: ServerResponse): boolean =>
      res.writableEnded || res.getHeader('content-type') !== 'text/event-stream';
    const deadline = Date.now() + drainTimeout;
    do await pause(DRAIN_CHECK_MS);
    while (Date.now() < deadline && (agent.turns.open() > 0 || [...responses].some(isPlain)));
  }

  return async () => {
    await core.exchange.connect();
    return startAll([() => startFeatures(assembly, 'gateway'), () => listen(server, address, drained)]);
  };
}
