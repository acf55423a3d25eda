import type { IncomingHttpHeaders } from 'node:http';
import {
  classifyInboundRequest,
  CLIENT_CAPABILITIES_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
  type ClientCapabilities,
} from '@modelcontextprotocol/server';
import { z } from 'zod';

const MODERN_REVISION = '2026-07-28';

const plainCall = z.object({
  id: z.union([z.string(), z.number()]),
  method: z.literal('tools/call'),
  params: z.strictObject({
    name: z.string(),
    arguments: z.record(z.string(), z.unknown()).default({}),
    _meta: z.record(z.string(), z.unknown()).optional(),
  }),
});

export type PlainCall = z.output<typeof plainCall> & { isModern: boolean; capabilities?: ClientCapabilities };

/** A faultless `tools/call` that continues no earlier exchange. Whatever is in doubt is left for the SDK to judge. */
export function plainCallOf(message: unknown, headers: IncomingHttpHeaders): PlainCall | undefined {
  const call = plainCall.safeParse(message).data;
  if (!call || !headers.accept?.includes('application/json')) return undefined;
  const [revision, method, name] = ['protocol-version', 'method', 'name'].map((header) =>
    headers[`mcp-${header}`]?.toString(),
  );
  const { kind } = classifyInboundRequest({
    httpMethod: 'POST',
    protocolVersionHeader: revision,
    mcpMethodHeader: method,
    body: message,
  });
  const isModern =
    kind === 'modern' && revision === MODERN_REVISION && method === call.method && name === call.params.name;
  const isLegacy = kind === 'legacy' && (!revision || SUPPORTED_PROTOCOL_VERSIONS.includes(revision));
  const capabilities = call.params._meta?.[CLIENT_CAPABILITIES_META_KEY] as ClientCapabilities | undefined;
  return isModern || isLegacy ? { ...call, isModern, capabilities } : undefined;
}
