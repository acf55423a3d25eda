import { createEgress, type Egress } from '@bpms/egress';
import type { Settings } from '@bpms/kernel';
import { discovery, type Discovery } from './discovery.ts';
import { readIssuers, type IssuerSettings } from './settings.ts';

const FETCH_LIMITS = { timeoutMs: 10_000, maxBytes: 1_000_000 };

export interface Issuer extends IssuerSettings {
  /** Goes through the egress guard. */
  fetch: typeof fetch;
  discovery: Discovery;
}

export function openIssuers(settings: Settings, egress: Egress = createEgress(), now = Date.now): Issuer[] {
  return readIssuers(settings).map((entry) => {
    const fetch = egress.fetcher({ ...FETCH_LIMITS, allowPrivate: entry['allow-private'] });
    return { ...entry, fetch, discovery: discovery(entry.issuer, fetch, now) };
  });
}
