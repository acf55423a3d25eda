import { isIP, type LookupFunction } from 'node:net';
import type { Dispatcher } from 'undici';
import { checkAddress, checkUrl, resolveHost, systemResolver, type Resolver } from './address-check.ts';
import { guardedFetch } from './guarded-fetch.ts';
import { Transfer, type EgressPolicy, type Send } from './transfer.ts';

/** The one way out of the platform. It follows no redirects, and its failures are `egress.*` problems. */
export interface Egress {
  /** Rejects with `egress.refused`, or with `egress.unreachable` if the name does not resolve. It connects to nothing. */
  check(url: string | URL, policy?: Pick<EgressPolicy, 'allowPrivate'>): Promise<void>;
  /** A standard `fetch` that checks again at each connection, so a name cannot change its answer after `check`. */
  fetcher(policy?: EgressPolicy): typeof fetch;
  /** The same guard without web streams, for a hot path. It throws at once if the URL is refused. */
  send: Send;
}

/** Building one does no I/O, and its idle connections do not keep the process alive. */
export function createEgress({ resolve = systemResolver }: { resolve?: Resolver } = {}): Egress {
  // Apart, so that a connection opened under allowPrivate never serves a call without it.
  const pools = new Map<boolean, Promise<Dispatcher>>();

  async function openPool(allowPrivate: boolean): Promise<Dispatcher> {
    // Once bundled, a CommonJS library has only its default export.
    const { Agent } = (await import('undici')).default;
    // Node skips this for an IP literal, which checkUrl has judged.
    const lookup: LookupFunction = (hostname, _options, done) => {
      resolveHost(resolve, hostname, allowPrivate).then(
        (addresses) =>
          done(
            null,
            addresses.map((address) => ({ address, family: isIP(address) })),
          ),
        (error: Error) => done(error, []),
      );
    };
    return new Agent({ connect: { lookup, autoSelectFamily: true }, headersTimeout: 0, bodyTimeout: 0 });
  }

  const send: Send = ({ url, method, headers, body, signal }, policy, receiver) => {
    const { allowPrivate = false } = policy;
    const { origin, pathname, search } = checkUrl(url, allowPrivate);
    signal?.throwIfAborted();
    const pool = pools.get(allowPrivate) ?? openPool(allowPrivate);
    pools.set(allowPrivate, pool);
    const transfer = new Transfer(receiver, signal, policy);
    // undici takes an iterable body, though its types leave that out.
    const options = { origin, path: pathname + search, method, headers, body } as Dispatcher.DispatchOptions;
    pool.then((dispatcher) => dispatcher.dispatch(options, transfer)).catch((error) => transfer.cancel(error));
    return transfer;
  };

  return {
    check: (url, { allowPrivate = false } = {}) => checkAddress(resolve, url, allowPrivate),
    fetcher: (policy = {}) => guardedFetch(send, policy),
    send,
  };
}
