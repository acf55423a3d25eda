import type { IncomingHttpHeaders } from 'node:http';
import type { Platform, Problem } from '@bpms/kernel';
import { z } from 'zod';
import { problem } from './problems.ts';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** The names under which the endpoint answers. */
export interface Addresses {
  /** Why a request's Host or Origin is refused. This is what stops DNS rebinding. */
  refusal(headers: IncomingHttpHeaders): Problem | undefined;
  /** The public URL as the client spells it, since OAuth clients compare the two and loopback has several names. */
  baseUrl(headers: IncomingHttpHeaders): string;
  /** Whether an OAuth resource indicator means this endpoint. */
  isResource(url: string): boolean;
}

const hostnameOf = (host = ''): string => URL.parse(`http://${host}`)?.hostname ?? '';
const originOf = (url: string): string => url.toLowerCase().replace(/\/$/, '');

const hostField = z
  .string()
  .refine((host) => !host.includes('/') && hostnameOf(host), 'Expected a host name, such as bpms.example.com')
  .transform(hostnameOf);
const originField = z
  .string()
  .regex(/^[a-z][\w+.-]*:\/\/[^/]+\/?$/i, 'Expected an origin, such as https://app.example.com')
  .transform(originOf);

export function readAddresses({ settings, publicUrl }: Pick<Platform, 'settings' | 'publicUrl'>): Addresses {
  const own = new URL(publicUrl);
  const hosts = [own.hostname, ...LOOPBACK, ...settings.file('mcp.allowed-hosts', z.array(hostField).default([]))];
  const origins = [own.origin, ...settings.file('mcp.allowed-origins', z.array(originField).default([]))];
  const aliases = LOOPBACK.includes(own.hostname) ? LOOPBACK : [];

  const under = (hostname: string): string =>
    aliases.includes(hostname) ? publicUrl.replace(own.hostname, hostname) : publicUrl;
  const resources = [own.hostname, ...aliases].map((hostname) => new URL(`${under(hostname)}/mcp`).href);

  return {
    refusal({ host, origin }) {
      if (host !== own.host && !hosts.includes(hostnameOf(host))) {
        const detail = 'MCP is not served under this host name. Set BPMS_PUBLIC_URL or bpms.mcp.allowed-hosts.';
        return problem('mcp.host-not-allowed', detail);
      }
      if (!origin || origins.includes(originOf(origin)) || LOOPBACK.includes(URL.parse(origin)?.hostname ?? ''))
        return undefined;
      return problem('mcp.origin-not-allowed', 'Pages of this origin may not call MCP. See bpms.mcp.allowed-origins.');
    },
    baseUrl: ({ host }) => under(hostnameOf(host)),
    isResource(text) {
      const url = URL.parse(text);
      return !!url && resources.includes(url.origin + url.pathname.replace(/\/$/, ''));
    },
  };
}
