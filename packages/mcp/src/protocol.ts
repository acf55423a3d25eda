import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { clientSignal } from '@bpms/http';
import { createMcpHandler } from '@modelcontextprotocol/server';
import type { Connection, McpParts } from './connection.ts';
import { serverFactory } from './servers.ts';

export type Protocol = (
  connection: Connection,
  message: unknown,
  req: IncomingMessage,
  res: ServerResponse,
) => Promise<void>;

/** Answers one parsed message, in whichever revision of the protocol it is written. */
export function createProtocol(parts: McpParts): Protocol {
  const serverFor = serverFactory(parts);
  const handler = createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.connection as Connection));

  return async (connection, parsedBody, req, res) => {
    const authInfo = { token: '', clientId: connection.caller.credential.id, scopes: [], extra: { connection } };
    const request = new Request(`${parts.publicUrl}/mcp`, {
      method: 'POST',
      headers: req.headers as Record<string, string>,
      signal: clientSignal(res),
    });
    const response = await handler.fetch(request, { authInfo, parsedBody });
    res.writeHead(response.status, Object.fromEntries(response.headers));
    if (response.body) await pipeline(response.body, res).catch(() => undefined);
    else res.end();
  };
}
