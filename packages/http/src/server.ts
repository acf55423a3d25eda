import { once } from 'node:events';
import {
  createServer,
  IncomingMessage,
  maxHeaderSize,
  ServerResponse,
  STATUS_CODES,
  type RequestListener,
  type Server,
} from 'node:http';
import type { Duplex } from 'node:stream';
import { ConfigurationError, coreProblem, type Settings, type Stop } from '@bpms/kernel';
import type { Express } from 'express';
import { z } from 'zod';

export interface Address {
  host: string;
  port: number;
  /** Reaches the listener from this machine. */
  url: string;
}

export function readAddress(settings: Settings): Address {
  const host = settings.env('BPMS_HOST', z.string().default('127.0.0.1'));
  const port = settings.env('BPMS_PORT', z.coerce.number().int().min(1).max(65535).default(8080));
  const local = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return { host, port, url: `http://${local.includes(':') ? `[${local}]` : local}:${port}` };
}

/** Answers what Node refuses before any handler sees it, and would answer with no body. */
function refuseUnreadable({ code }: NodeJS.ErrnoException, socket: Duplex & { _httpMessage?: ServerResponse }): void {
  let problem = coreProblem('core.validation-failed', 'The request is not valid HTTP.');
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    problem = coreProblem('core.request-timeout', 'The request came too slowly.');
  if (code === 'HPE_HEADER_OVERFLOW')
    problem = coreProblem('core.headers-too-large', `The URL and headers may hold at most ${maxHeaderSize} bytes.`);
  const body = JSON.stringify(problem);
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nconnection: close\r\ncontent-type: application/problem+json`;
  // As in Node's own handler, nothing is written into a response that has begun.
  if (socket.writable && !socket._httpMessage?.headersSent)
    socket.write(`${head}\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}

/**
 * Express swaps the prototype of each request and response, which makes V8 treat every one as a new shape.
 * Objects that are born with those prototypes make the swap a no-op.
 */
export function serverFor(app: Express): Server {
  class Request extends IncomingMessage {}
  class Response extends ServerResponse {}
  app.request = Object.setPrototypeOf(Request.prototype, app.request) as Express['request'];
  app.response = Object.setPrototypeOf(Response.prototype, app.response) as Express['response'];
  // Longer than the idle limits of common proxies, so that the proxy is the one to close.
  return createServer(
    { IncomingMessage: Request, ServerResponse: Response as typeof ServerResponse, keepAliveTimeout: 75_000 },
    app as RequestListener,
  ).on('clientError', refuseUnreadable);
}

/** Listens. Stopping refuses new connections, and gives open responses until `drained` to end. */
export async function listen(server: Server, { host, port }: Address, drained: () => Promise<void>): Promise<Stop> {
  await once(server.listen({ host, port, backlog: 8192 }), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new ConfigurationError(`Cannot listen on ${host}:${port} (${error.code}). Check BPMS_HOST and BPMS_PORT.`);
  });
  return async () => {
    const closed = once(server.close(), 'close');
    await Promise.race([closed, drained()]);
    server.closeAllConnections();
    await closed;
  };
}
