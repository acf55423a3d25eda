import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Json } from '../support/client.ts';

const BANK_API = {
  openapi: '3.1.0',
  info: { title: 'Bank', version: '1' },
  paths: {
    '/payments/{reference}': {
      post: {
        operationId: 'pay',
        description: 'Pays once for each call.',
        parameters: [{ name: 'reference', in: 'path', required: true, schema: { type: 'string' } }],
        responses: { 200: { description: 'Paid.' } },
      },
    },
  },
};

/** A mock on loopback of a bank, which pays for every call that it gets, and of a receiver of webhooks. */
export async function startOutside() {
  const server = createServer(async (req, res) => {
    const answer = (body: object) =>
      res.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (req.method === 'GET') return answer(BANK_API);
    const [, path, reference] = req.url.split('/');
    if (path === 'payments') outside.payments.push({ reference, time: Date.now() });
    else {
      const body: Json = await json(req).catch(() => undefined);
      if (body) outside.webhooks.push({ id: req.headers['webhook-id'], ...body.data });
    }
    if (outside.losesAnswers) res.destroy();
    else answer({ paid: true });
  });
  server.keepAliveTimeout = 600_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const outside = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    payments: [] as { reference: string; time: number }[],
    webhooks: [] as Json[],
    /** It acts, and then hangs up without a word. */
    losesAnswers: false,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return outside;
}
