import type { IncomingHttpHeaders } from 'node:http';
import type { Identity } from '@bpms/identity';
import type { Core } from '@bpms/kernel';

/** The MCP endpoint, which is the one resource that tokens are issued for. */
export interface Resource {
  baseUrl(headers: IncomingHttpHeaders): string;
  isResource(url: string): boolean;
}

export interface OAuthParts extends Core {
  identity: Pick<Identity, 'signIn' | 'access'>;
  resource: Resource;
  /** Reads client metadata documents, through the egress guard. */
  fetchDocument: typeof fetch;
  tokenLifetimeMs: number;
  requestsPerMinute: number;
}
