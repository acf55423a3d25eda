import type { Egress } from '@bpms/egress';
import { isProblem } from '@bpms/kernel';
import type { Credentials } from './credentials.ts';
import type { UpstreamTool } from './definition.ts';
import type { Line } from './http.ts';
import { mcpUpstream } from './mcp/mcp-upstream.ts';
import { openApiUpstream } from './openapi/openapi-upstream.ts';
import { problem } from './problems.ts';
import type { SignedTokens } from './signed-tokens.ts';
import type { Limits, UpstreamCredential } from './spec.ts';
import type { Mount } from './store.ts';
import type { Upstream, UpstreamCall } from './upstream.ts';

/** A shorter secret would blank ordinary words. */
const SCRUBBED_FROM_CHARS = 12;

/** Reaches any kind of upstream, with the credential that its mount calls for. */
export interface Connections {
  tools(mount: Mount, only?: readonly string[]): Promise<UpstreamTool[]>;
  prepare(call: Omit<UpstreamCall, 'line'>): ReturnType<Upstream['prepare']>;
}

/** Where nothing can have changed, a lost answer is only an outage. */
export function asOutage(error: unknown): never {
  throw isProblem(error, 'core.outcome-unknown') ? problem('mount.unavailable', error.message) : error;
}

export function createConnections(parts: {
  egress: Egress;
  credentials: Credentials;
  tokens: SignedTokens;
  limits: Limits;
}): Connections {
  const { egress, credentials, tokens, limits } = parts;
  const upstreams = { mcp: mcpUpstream(), openapi: openApiUpstream() };

  async function credentialOf(mount: Mount, userId?: string): Promise<UpstreamCredential | undefined> {
    const { auth } = mount.spec;
    if (auth === 'none') return undefined;
    if (auth === 'signed') return { secret: await tokens.issue(mount, userId) };
    if (auth === 'shared' || !userId) return credentials.shared(mount);
    const own = await credentials.own(mount, userId);
    if (own) return own;
    throw problem(
      'mount.credential-required',
      `Store your own credential for ${mount.name} with mount_credential_set.`,
    );
  }

  async function lineTo(mount: Mount, maxBytes: number, userId?: string): Promise<Line> {
    const { secret = '', username } = (await credentialOf(mount, userId)) ?? {};
    const { header } = mount.spec;
    const basic = username && !header ? Buffer.from(`${username}:${secret}`).toString('base64') : '';
    const value = header ? secret : basic ? `Basic ${basic}` : `Bearer ${secret}`;
    const hidden = [basic, secret].filter(({ length }) => length >= SCRUBBED_FROM_CHARS);
    return {
      egress,
      allowPrivate: !!mount.configured?.allowPrivate,
      maxBytes,
      deadline: Date.now() + limits.timeoutMs,
      headers: secret ? { [header?.toLowerCase() ?? 'authorization']: value } : {},
      scrub: (text) => hidden.reduce((rest, word) => rest.replaceAll(word, '[credential]'), text),
    };
  }

  return {
    tools: async (mount, only) =>
      upstreams[mount.spec.type].tools(mount, await lineTo(mount, limits.documentBytes), only).catch(asOutage),
    prepare: async (call) =>
      upstreams[call.mount.spec.type].prepare({
        ...call,
        line: await lineTo(call.mount, limits.resultBytes, call.userId),
      }),
  };
}
