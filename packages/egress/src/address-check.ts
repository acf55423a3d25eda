import { lookup } from 'node:dns/promises';
import { defineProblems } from '@bpms/kernel';
import ipaddr from 'ipaddr.js';

export const egressProblem = defineProblems({
  'egress.refused': 400,
  'egress.unreachable': 502,
  'egress.redirected': 502,
  'egress.too-large': 502,
  'egress.timed-out': 504,
});

/** Every address of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

const lookups = new Map<string, Promise<string[]>>();

/** Callers share a look-up that is under way, since each one holds one of Node's four worker threads. */
export const systemResolver: Resolver = (hostname) => {
  const pending =
    lookups.get(hostname) ??
    lookup(hostname, { all: true })
      .then((answers) => answers.map(({ address }) => address))
      .finally(() => lookups.delete(hostname));
  lookups.set(hostname, pending);
  return pending;
};

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');

function isPublic(text: string): boolean {
  const address = ipaddr.process(text);
  // The library counts the old IPv4-compatible forms, such as ::7f00:1, as unicast.
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

const notPublic = (host: string): Error =>
  egressProblem('egress.refused', `${host} is a loopback, private or link-local address, or points to one.`);

/** The host of the URL if it is an IP address. */
function literalOf({ hostname }: URL): string | undefined {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? bare : undefined;
}

/** Applies every rule that needs no look-up. A message names the host at most, as a path may hold a secret. */
export function checkUrl(target: string | URL, allowPrivate: boolean): URL {
  const url = typeof target === 'string' ? URL.parse(target) : target;
  if (!url) throw egressProblem('egress.refused', 'This is not a URL.');
  if (url.protocol !== 'https:' && !(allowPrivate && url.protocol === 'http:'))
    throw egressProblem('egress.refused', `The URL must use ${allowPrivate ? 'http or https' : 'https'}.`);
  if (url.username || url.password)
    throw egressProblem('egress.refused', 'The URL must not hold a user name or a password.');
  if (allowPrivate) return url;
  const literal = literalOf(url);
  if (literal ? !isPublic(literal) : /(^|\.)localhost\.?$/.test(url.hostname)) throw notPublic(url.hostname);
  return url;
}

/** One address that is not public refuses the host, whichever of them a connection would use. */
export async function resolveHost(resolve: Resolver, hostname: string, allowPrivate: boolean): Promise<string[]> {
  const addresses = await resolve(hostname).catch(() => []);
  if (addresses.length === 0) throw egressProblem('egress.unreachable', `The name ${hostname} does not resolve.`);
  if (!allowPrivate && !addresses.every(isPublic)) throw notPublic(hostname);
  return addresses;
}

export async function checkAddress(resolve: Resolver, target: string | URL, allowPrivate: boolean): Promise<void> {
  const url = checkUrl(target, allowPrivate);
  if (!allowPrivate && !literalOf(url)) await resolveHost(resolve, url.hostname, false);
}
