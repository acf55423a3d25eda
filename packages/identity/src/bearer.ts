import type { Credential, CredentialKind, Keys } from '@bpms/kernel';

const PREFIXES = { session: 'bps_', 'mcp-token': 'bpm_', 'api-token': 'bp_' } as const;
type SignedKind = keyof typeof PREFIXES;
type Claims = [tenant: string, userId: string, id: string, issuedAt: number, expiresAt: number];

/** A bearer token is its credential and a signature, so no store holds a token or anything that would make one. */
export function encodeBearer(keys: Keys, credential: Credential & { kind: SignedKind; expiresAt: number }): string {
  const { kind, tenant, userId, id, issuedAt, expiresAt } = credential;
  const claims: Claims = [tenant, userId, id, issuedAt, expiresAt];
  const signed = PREFIXES[kind] + Buffer.from(JSON.stringify(claims)).toString('base64url');
  return `${signed}.${keys.sign('bearer', signed)}`;
}

export function decodeBearer(keys: Keys, bearer: string, kinds: readonly CredentialKind[]): Credential | undefined {
  const kind = kinds.find(
    (kind): kind is SignedKind => kind in PREFIXES && bearer.startsWith(PREFIXES[kind as SignedKind]),
  );
  const dot = bearer.lastIndexOf('.');
  const signed = bearer.slice(0, dot);
  if (!kind || !keys.verify('bearer', signed, bearer.slice(dot + 1))) return undefined;
  const claims = Buffer.from(signed.slice(PREFIXES[kind].length), 'base64url').toString();
  const [tenant, userId, id, issuedAt, expiresAt] = JSON.parse(claims) as Claims;
  return { kind, tenant, userId, id, issuedAt, expiresAt };
}
