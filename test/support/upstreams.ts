import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Json } from './client.ts';

const PAGE = 100;

async function listen(listener: RequestListener) {
  const server = createServer(listener);
  server.keepAliveTimeout = 600_000;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    dropConnections: () => server.closeAllConnections(),
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}

/** A mock of a company's MCP server on loopback, on the official SDK, with sessions and a paged list of tools. */
export async function startMcpUpstream(tools: Json[]) {
  const sessions = new Map<string, StreamableHTTPServerTransport>();

  async function newSession() {
    const server = new Server({ name: 'mock', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const end = Number(params?.cursor ?? 0) + PAGE;
      return { tools: upstream.tools.slice(end - PAGE, end), nextCursor: upstream.tools[end] && String(end) };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params }, { requestInfo }) => {
      upstream.calls.push({ ...params, headers: requestInfo!.headers });
      return upstream.answer(params);
    });
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => void sessions.set(id, transport),
    });
    await server.connect(transport);
    return transport;
  }

  const http = await listen(async (req, res) => {
    const id = req.headers['mcp-session-id'] as string | undefined;
    const transport = id ? sessions.get(id) : await newSession();
    return transport ? transport.handleRequest(req, res) : res.writeHead(404).end();
  });
  const upstream = {
    ...http,
    url: `${http.url}/mcp`,
    tools,
    calls: [] as Json[],
    answer: (params: Json): Json => ({ content: [{ type: 'text', text: JSON.stringify(params.arguments) }] }),
    forgetSessions: () => sessions.clear(),
  };
  return upstream;
}
export type McpUpstream = Awaited<ReturnType<typeof startMcpUpstream>>;

export const sendJson = (res: ServerResponse, status: number, body: unknown) =>
  res.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));

/** A mock of a REST service on loopback, under /api, which serves its own OpenAPI document. */
export async function startRestUpstream(paths: Json) {
  const http = await listen(async (req, res) => {
    // Nothing may follow `servers`, which names this same mock so that a test would see it.
    const document = { openapi: '3.0.3', servers: [{ url: `${http.url}/elsewhere` }], paths: upstream.paths };
    if (req.url === '/api/openapi.json') return sendJson(res, 200, document);
    upstream.calls.push({ method: req.method, url: req.url, headers: req.headers, body: await text(req) });
    upstream.answer(res);
  });
  const upstream = {
    ...http,
    url: `${http.url}/api`,
    paths,
    calls: [] as Json[],
    answer: (res: ServerResponse): unknown => sendJson(res, 200, { ok: true }),
  };
  return upstream;
}
export type RestUpstream = Awaited<ReturnType<typeof startRestUpstream>>;

/** Accepts connections and never answers. */
export const startSilentUpstream = () => listen(() => undefined);
