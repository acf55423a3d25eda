import { randomUUID } from 'node:crypto';
import { describeIssues, toProblem } from '@bpms/kernel';
import type { OAuthRegisteredClientsStore } from '@modelcontextprotocol/sdk/server/auth/clients.js';
import { InvalidClientError, InvalidClientMetadataError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { SafeUrlSchema, type OAuthClientInformationFull } from '@modelcontextprotocol/sdk/shared/auth.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { OAuthParts } from './parts.ts';

export type Client = OAuthClientInformationFull;

/** An id travels in the authorization URL, which must fit a request line. */
const MAX_ID_LENGTH = 2000;
const DOCUMENT_CACHE = { max: 1000, ttl: 5 * 60_000 };

export const isLoopback = ({ hostname }: URL): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

function isRedirectable(text: string): boolean {
  const url = URL.parse(text);
  return !!url && !text.includes('#') && (url.protocol !== 'http:' || isLoopback(url));
}

const described = z.object({
  client_name: z
    .string()
    // Control characters could make a name read as another.
    .transform((name) => name.replace(/\p{C}/gu, '').trim().slice(0, 100))
    .optional(),
  redirect_uris: z
    .array(SafeUrlSchema.refine(isRedirectable, "Expected https, http on loopback or an app's scheme, and no fragment"))
    .min(1)
    .max(10),
});

type Registration = z.output<typeof described> & { confidential: boolean };

/** The host that vouches for a client whose id is the address of its metadata document. */
export function publisherOf(clientId: string): string | undefined {
  const url = URL.parse(clientId);
  return url?.protocol === 'https:' && url.pathname !== '/' ? url.host : undefined;
}

/**
 * Anyone may register, so nothing is stored: a client's id is its registration under a signature, which every gateway
 * can check. The other kind of id is the address of a metadata document.
 */
export function createClients({
  keys,
  fetchDocument,
}: Pick<OAuthParts, 'keys' | 'fetchDocument'>): Required<OAuthRegisteredClientsStore> {
  function clientOf(id: string, { confidential, client_name, redirect_uris }: Registration): Client {
    return {
      client_id: id,
      client_name,
      redirect_uris,
      grant_types: ['authorization_code'],
      response_types: ['code'],
      token_endpoint_auth_method: confidential ? 'client_secret_post' : 'none',
      ...(confidential && { client_secret: keys.sign('oauth-client-secret', id), client_secret_expires_at: 0 }),
    };
  }

  async function readDocument(url: string): Promise<Client> {
    const response = await fetchDocument(url, { headers: { accept: 'application/json' } }).catch((error: unknown) => {
      throw new InvalidClientError(`The client's metadata document cannot be read (${toProblem(error).code}).`);
    });
    const document = described
      .extend({ client_id: z.literal(url, 'Expected the address of the document') })
      .safeParse(await response.json().catch(() => undefined));
    if (!response.ok) throw new InvalidClientError(`The client's metadata document answered ${response.status}.`);
    if (!document.success)
      throw new InvalidClientError(`The client's metadata document is not valid. ${describeIssues(document.error)}`);
    return clientOf(url, { ...document.data, confidential: false });
  }
  const documents = new LRUCache<string, Client>({ ...DOCUMENT_CACHE, fetchMethod: readDocument });

  return {
    async getClient(id) {
      if (id.length > MAX_ID_LENGTH) return undefined;
      if (publisherOf(id)) return documents.fetch(id);
      const [encoded = '', signature = ''] = id.split('.');
      if (id !== `${encoded}.${signature}` || !keys.verify('oauth-client', encoded, signature)) return undefined;
      return clientOf(id, JSON.parse(Buffer.from(encoded, 'base64url').toString()) as Registration);
    },

    registerClient(metadata) {
      const parsed = described.safeParse(metadata);
      if (!parsed.success) throw new InvalidClientMetadataError(describeIssues(parsed.error));
      const registration = { ...parsed.data, confidential: metadata.token_endpoint_auth_method !== 'none' };
      // Without the nonce, whoever registered the same metadata would be handed the same secret.
      const encoded = Buffer.from(JSON.stringify({ ...registration, nonce: randomUUID() })).toString('base64url');
      const id = `${encoded}.${keys.sign('oauth-client', encoded)}`;
      if (id.length > MAX_ID_LENGTH) throw new InvalidClientMetadataError('redirect_uris: Together they are too long.');
      return clientOf(id, registration);
    },
  };
}
