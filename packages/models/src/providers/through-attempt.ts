import type { Attempt } from '../attempt.ts';

/** What the OpenAI and Anthropic clients share: no retries, logs or network of their own. */
export const CLIENT_OPTIONS = {
  maxRetries: 0,
  logLevel: 'off',
  // The egress guard bounds the time. This is the longest that a timer can wait.
  timeout: 2 ** 31 - 1,
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
    const { via, ...request } = init as RequestInit & { via: Pick<Attempt, 'fetch'> };
    return via.fetch(input, request);
  },
} as const;

/** Request options that take one call of a shared client through its own attempt. */
export const through = (via: Pick<Attempt, 'fetch'>): { fetchOptions: object } => ({ fetchOptions: { via } });
