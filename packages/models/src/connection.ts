import type { Egress, EgressPolicy } from '@bpms/egress';
import { pause } from '@bpms/kernel';
import { Attempt } from './attempt.ts';
import { Refusal } from './failures.ts';
import { NO_KEY, type Endpoint, type Provider } from './provider.ts';
import { PROTOCOLS } from './providers/index.ts';

const ATTEMPTS = 3;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 10_000;

/** An endpoint with one key: the SDK's client, and the retries that all protocols share. */
export interface Connection {
  endpoint: Endpoint;
  apiKey: string | undefined;
  /** Rejects with the signal's reason, or with a failure that must pass through `explain`. */
  call<T>(signal: AbortSignal, make: (provider: Provider, attempt: Attempt) => Promise<T>): Promise<T>;
}

export function createConnection(
  egress: Egress,
  bounds: EgressPolicy,
  endpoint: Endpoint,
  apiKey: string | undefined,
): Connection {
  const policy = { ...bounds, allowPrivate: endpoint.allowPrivate };
  let provider: Provider | undefined;

  return {
    endpoint,
    apiKey,
    async call(signal, make) {
      if (!provider) {
        const { connect } = await PROTOCOLS[endpoint.protocol]();
        provider ??= connect(endpoint.baseUrl, apiKey ?? NO_KEY);
      }
      for (let count = 1; ; count++) {
        signal.throwIfAborted();
        const attempt = new Attempt(egress, policy, signal);
        try {
          return await make(provider, attempt);
        } catch (error) {
          signal.throwIfAborted();
          const failure = attempt.failure ?? error;
          const asked = failure instanceof Refusal ? failure.retryAfterMs : undefined;
          const wait = asked ?? FIRST_WAIT_MS * 2 ** (count - 1) * (0.5 + Math.random() / 2);
          if (!attempt.mayRetry || count === ATTEMPTS || wait > LONGEST_WAIT_MS) throw failure;
          await pause(wait, signal);
        }
      }
    },
  };
}
