import { describeIssues } from '@bpms/kernel';
import type { JSONWebKeySet } from 'jose';
import { z } from 'zod';
import { problem } from './problems.ts';

const FRESH_MS = 10 * 60_000;
/** How long keys outlast an issuer that cannot be reached. */
const USABLE_MS = 60 * 60_000;
const FETCHES = 3;
const FETCH_WINDOW_MS = 30_000;

const metadataSchema = z.looseObject({ issuer: z.string(), jwks_uri: z.url() });
const keySetSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });

/** What an issuer publishes about itself. */
export interface Published {
  metadata: z.output<typeof metadataSchema>;
  keySet: JSONWebKeySet;
}

export interface Discovery {
  current(): Promise<Published>;
  /** Asks again, as for a key that is not known. Anyone can cause that, so past a few times it gives what it has. */
  refreshed(): Promise<Published>;
}

/** Both calls reject with `oidc.issuer-unreachable` if there is nothing recent enough to give. */
export function discovery(issuer: string, fetcher: typeof fetch, now: () => number): Discovery {
  let latest: { published: Published; at: number } | undefined;
  let failure: unknown;
  let pending: Promise<void> | undefined;
  let attempts: number[] = [];

  async function get<T>(url: string, schema: z.ZodType<T>): Promise<T> {
    const response = await fetcher(url, { headers: { accept: 'application/json' } });
    const body: unknown = await response.json().catch(() => undefined);
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    const result = schema.safeParse(body);
    if (!result.success) throw new Error(`${url} gave an unexpected answer. ${describeIssues(result.error)}`);
    return result.data;
  }

  async function download(): Promise<void> {
    try {
      const metadata = await get(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, metadataSchema);
      if (metadata.issuer !== issuer) throw new Error(`${issuer} calls itself ${metadata.issuer}.`);
      latest = { published: { metadata, keySet: await get(metadata.jwks_uri, keySetSchema) }, at: now() };
      failure = undefined;
    } catch (error) {
      failure = error;
    }
  }

  const within = (ms: number): Published | undefined =>
    latest && latest.at > now() - ms ? latest.published : undefined;

  function ask(): Promise<void> | undefined {
    attempts = attempts.filter((at) => at > now() - FETCH_WINDOW_MS);
    if (!pending && attempts.length < FETCHES) {
      attempts.push(now());
      pending = download().finally(() => (pending = undefined));
    }
    return pending;
  }

  async function refreshed(): Promise<Published> {
    await ask();
    const usable = within(USABLE_MS);
    if (usable) return usable;
    throw problem('oidc.issuer-unreachable', 'The identity provider cannot be reached.', {
      cause: failure,
      retryAfterSeconds: 10,
    });
  }

  return {
    refreshed,
    async current() {
      const fresh = within(FRESH_MS);
      if (fresh) return fresh;
      // Calls do not go on waiting for an issuer that is down.
      const usable = failure ? within(USABLE_MS) : undefined;
      if (usable) void ask();
      return usable ?? refreshed();
    },
  };
}
