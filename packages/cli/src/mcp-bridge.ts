import { ConfigurationError } from '@bpms/kernel';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import {
  ErrorCode,
  isJSONRPCRequest,
  JSONRPCErrorResponseSchema,
  type JSONRPCErrorResponse,
  type JSONRPCRequest,
} from '@modelcontextprotocol/sdk/types.js';
import { serverUrl } from './saved-session.ts';

/** Above the largest body that the gateway takes, so that it is the gateway that refuses one. */
const MAX_LINE_BYTES = 64_000_000;

class Refusal extends Error {
  readonly error: JSONRPCErrorResponse['error'];
  constructor(error: Refusal['error']) {
    super(error.message);
    this.error = error;
  }
}

/** Over HTTP, revision 2026-07-28 repeats in headers what its messages say. Earlier revisions need none of them. */
function protocolHeaders({ method, params }: JSONRPCRequest): Record<string, string> {
  const version = params?._meta?.['io.modelcontextprotocol/protocolVersion'];
  if (typeof version !== 'string') return {};
  const name = params?.name ?? params?.taskId;
  return {
    'mcp-protocol-version': version,
    'mcp-method': method,
    ...(typeof name === 'string' && { 'mcp-name': name }),
  };
}

/** The transport would report a refusal as a bare HTTP status, and the client needs its JSON-RPC error. */
const fetchKeepingErrors: typeof fetch = async (url, init) => {
  const response = await fetch(url, { ...init, redirect: 'error' });
  if (response.ok) return response;
  const body: unknown = await response.json().catch(() => undefined);
  const error = JSONRPCErrorResponseSchema.pick({ error: true }).strip().safeParse(body).data?.error;
  throw new Refusal(error ?? { code: ErrorCode.InternalError, message: `The server answered ${response.status}.` });
};

/** Relays an MCP client's standard input and output to the gateway, one HTTP request for each of its requests. */
export async function mcpBridge(options: { url?: string; toolsets?: string; readOnly?: boolean }): Promise<void> {
  const token = process.env.BPMS_TOKEN;
  if (!token)
    throw new ConfigurationError('Set BPMS_TOKEN to an MCP access token: "bpms call mcp_token_create --help".');
  const endpoint = URL.parse(`${serverUrl(options.url).replace(/\/mcp$/, '')}/mcp`);
  if (!endpoint?.protocol.startsWith('http')) throw new ConfigurationError('--url: Expected an http or https URL.');
  if (options.toolsets) endpoint.searchParams.set('toolsets', options.toolsets);
  if (options.readOnly) endpoint.searchParams.set('readOnly', 'true');

  const client = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_LINE_BYTES });
  client.onerror = () => console.error('A line of the input is not an MCP message.');
  // The gateway keeps no session, so a notification would tell it nothing.
  client.onmessage = (message) => {
    if (!isJSONRPCRequest(message)) return;
    const headers = { authorization: `Bearer ${token}`, ...protocolHeaders(message) };
    const gateway = new StreamableHTTPClientTransport(endpoint, {
      requestInit: { headers },
      fetch: fetchKeepingErrors,
    });
    gateway.onmessage = (answer) => void client.send(answer);
    gateway.send(message).catch((failure: unknown) => {
      const unreachable = { code: ErrorCode.InternalError, message: `Cannot reach ${endpoint.origin}.` };
      const error = failure instanceof Refusal ? failure.error : unreachable;
      return client.send({ jsonrpc: '2.0', id: message.id, error });
    });
  };
  await client.start();
}
