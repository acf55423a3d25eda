import { Client, StreamableHTTPClientTransport, type ClientOptions } from '@modelcontextprotocol/client';
import { Client as Client2025 } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as Transport2025 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { writeTable } from '@bpms/tabular';
import { buffer } from 'node:stream/consumers';
import { client, type Client as Session, type Json } from './client.ts';

export const CLIENT_INFO = { name: 'test', version: '1' };
export const MODERN = '2026-07-28';
export const CLERK = ['filings.read', 'filings.write', 'filings.manage'];

export const mcpToken = (user: Session, authorities: string[], more = {}): Promise<{ id: string; token: string }> =>
  user.ok('POST', '/api/v1/mcp-tokens', { name: 'test', authorities, ...more });

const withToken = (token: string) => ({ requestInit: { headers: { authorization: `Bearer ${token}` } } });

/** The official client of the 2025 revisions. Having listed the tools, it holds each result to its output schema. */
export async function connect2025(endpoint: string, token: string) {
  const mcp = new Client2025(CLIENT_INFO);
  await mcp.connect(new Transport2025(new URL(endpoint), withToken(token)));
  await mcp.listTools();
  return mcp;
}

/** The official client, held to revision 2026-07-28. */
export async function connect2026(endpoint: string, token: string, options?: ClientOptions) {
  const mcp = new Client(CLIENT_INFO, { versionNegotiation: { mode: { pin: MODERN } }, ...options });
  await mcp.connect(new StreamableHTTPClientTransport(new URL(endpoint), withToken(token)));
  await mcp.listTools();
  return mcp;
}

/** A result's structured content, or `{error}` for a refusal. */
export const outputOf = (result: Json): Json =>
  result.isError ? JSON.parse(result.content[0].text) : result.structuredContent;

export const use = async (mcp: Pick<Client | Client2025, 'callTool'>, name: string, input = {}) =>
  outputOf(await mcp.callTool({ name, arguments: input }));

export function mcpRequest(revision: string, method: string, params: Json, capabilities = {}) {
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': revision,
    'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  };
  const headers = {
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': revision,
    'mcp-method': method,
    'mcp-name': params.name ?? params.taskId ?? '',
  };
  return {
    headers,
    message: { jsonrpc: '2.0', id: 1, method, params: revision === MODERN ? { ...params, _meta } : params },
  };
}

/** One request of revision 2026-07-28, for what no well-behaved client would send. */
export function rpc(url: string, token: string | undefined, method: string, params: Json = {}, capabilities = {}) {
  const { headers, message } = mcpRequest(MODERN, method, params, capabilities);
  return client(url, token).request('POST', '', message, { headers });
}

/** An xlsx file of filings to import. */
export function filingsWorkbook(count: number) {
  async function* rows() {
    yield Array.from({ length: count }, (_, index) => [`Claim ${index}`, 'Harbour office']);
  }
  return buffer(writeTable('xlsx', [{ header: 'Subject' }, { header: 'Sender' }], rows()));
}

/** What some client or model provider refuses in a schema. */
export function schemaFaults(schema: Json, path: string): string[] {
  const { type, properties = {}, required = [], items, anyOf = [], oneOf = [], additionalProperties } = schema;
  const own = [
    typeof schema !== 'object' && 'a boolean schema',
    Array.isArray(type) && 'a list of types',
    type === 'array' && (!items || Array.isArray(items)) && 'an array without one item schema',
    ...['$ref', '$defs', '$schema', 'allOf', 'not', 'if', 'prefixItems', 'audit'].filter((word) => schema[word]),
    ...Object.keys(properties).filter((name) => !/^[a-zA-Z_]\w{0,63}$/.test(name)),
    ...required.filter((name) => !properties[name]),
  ];
  const children = [
    ...Object.entries(properties),
    ...[items, additionalProperties, ...anyOf, ...oneOf].filter((child) => typeof child === 'object').entries(),
  ];
  return [
    ...own.filter(Boolean).map((fault) => `${path}: ${fault}`),
    ...children.flatMap(([name, child]) => schemaFaults(child, `${path}.${name}`)),
  ];
}
