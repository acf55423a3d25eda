import type { IncomingMessage, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { pageReader } from '@bpms/agent';
import { clientSignal, sendJson } from '@bpms/http';
import { createMcpHandler, SERVER_INFO_META_KEY } from '@modelcontextprotocol/server';
import type { Connection, McpParts } from './connection.ts';
import { plainCallOf } from './plain-call.ts';
import { errorResult, loggedProblem, toolResult } from './results.ts';
import { mayNeedProtocol, SERVER_INFO, serverFactory } from './servers.ts';

export type Protocol = (
  connection: Connection,
  message: unknown,
  req: IncomingMessage,
  res: ServerResponse,
) => Promise<void>;

const MODERN_RESULT = { resultType: 'complete', _meta: { [SERVER_INFO_META_KEY]: SERVER_INFO } };

/** Answers one parsed message, in whichever revision of the protocol it is written. */
export function createProtocol(parts: McpParts): Protocol {
  const { tools, logger, publicUrl, resultBytes } = parts;
  const serverFor = serverFactory(parts);
  const handler = createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.connection as Connection));

  const throughSdk: Protocol = async (connection, parsedBody, req, res) => {
    const authInfo = { token: '', clientId: connection.caller.credential.id, scopes: [], extra: { connection } };
    const headers = req.headers as Record<string, string>;
    const request = new Request(`${publicUrl}/mcp`, { method: 'POST', headers, signal: clientSignal(res) });
    const response = await handler.fetch(request, { authInfo, parsedBody });
    res.writeHead(response.status, Object.fromEntries(response.headers));
    // It rejects only when the client has left.
    if (response.body) await pipeline(response.body, res).catch(() => undefined);
    else res.end();
  };

  // The SDK's server, web streams and abort signals for one request cost more than a checked and audited call does.
  return async (connection, message, req, res) => {
    const plain = plainCallOf(message, req.headers);
    const tool = plain && (await tools.find(connection.caller, plain.params.name));
    if (!plain || !tool || mayNeedProtocol(tool, plain.capabilities)) return throughSdk(connection, message, req, res);
    const input = plain.params.arguments;
    const result = await connection
      .call(tool.name, input)
      .then((output) => toolResult(output, resultBytes, pageReader(tool, input, connection.call)))
      .catch((error: unknown) => errorResult(loggedProblem(error, logger)));
    sendJson(res, 200, {
      jsonrpc: '2.0',
      id: plain.id,
      result: plain.isModern ? { ...result, ...MODERN_RESULT } : result,
    });
  };
}
