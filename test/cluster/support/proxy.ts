import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { freePort } from '../../support/process.ts';

/** Sends each request to the next of the ports, so that nothing can rely on reaching the same gateway twice. */
export async function roundRobinProxy(ports: () => number[]) {
  // Shorter than a gateway keeps an idle connection, so that none is reused as it closes.
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  let turn = 0;
  const server = createServer({ requestTimeout: 0, keepAliveTimeout: 600_000 }, (req, res) => {
    const targets = ports();
    if (targets.length === 0) return void res.destroy();
    const { method, url: path, headers } = req;
    const upstream = request({
      host: '127.0.0.1',
      port: targets[turn++ % targets.length],
      method,
      path,
      headers,
      agent,
    });
    upstream.on('response', (answer) => {
      res.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
      pipeline(answer, res, () => undefined);
    });
    upstream.on('error', () => res.headersSent || res.destroy());
    res.on('close', () => (res.writableFinished && req.complete) || upstream.destroy());
    req.pipe(upstream);
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${port}`,
    close() {
      agent.destroy();
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}
