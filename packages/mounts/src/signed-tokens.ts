import { createECDH, createPrivateKey } from 'node:crypto';
import type { Directory } from '@bpms/identity';
import { defineRoute, expiringCache, type Core, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { digest } from './definition.ts';
import type { Mount } from './store.ts';

const LIFETIME = '2m';
const REUSE_MS = 30_000;
/** The subject when definitions are read, which is done for nobody in particular. */
const PLATFORM = 'bpms';

export interface SignedTokens {
  issue(mount: Mount, userId?: string): Promise<string>;
  jwks: Route;
}

/** Each tenant has a key of its own, so a tenant that mounts another's upstream gets no token that it trusts. */
export function createSignedTokens({ keys, publicUrl }: Core, directory: Directory): SignedTokens {
  const issued = expiringCache<string>({ max: 10_000, ttl: REUSE_MS });

  function keyOf(tenant: string): {
    d: string;
    jwk: Record<'kty' | 'crv' | 'x' | 'y' | 'kid' | 'alg' | 'use', string>;
  } {
    const d = keys.sign('mount-token-key', tenant);
    const curve = createECDH('prime256v1');
    curve.setPrivateKey(d, 'base64url');
    const point = curve.getPublicKey();
    const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
    return { d, jwk: { kty: 'EC', crv: 'P-256', x, y, kid: digest(point), alg: 'ES256', use: 'sig' } };
  }

  async function sign({ tenant, spec }: Mount, userId?: string): Promise<string> {
    const { SignJWT } = await import('jose');
    const { d, jwk } = keyOf(tenant);
    const person = userId ? (await directory.people(tenant, [userId])).get(userId) : undefined;
    return new SignJWT({ tenant, email: person?.email })
      .setProtectedHeader({ alg: jwk.alg, kid: jwk.kid, typ: 'JWT' })
      .setIssuer(`${publicUrl}/api/v1/tenants/${tenant}`)
      .setAudience(spec.url)
      .setSubject(userId ?? PLATFORM)
      .setIssuedAt()
      .setExpirationTime(LIFETIME)
      .sign(createPrivateKey({ key: { ...jwk, d }, format: 'jwk' }));
  }

  return {
    async issue(mount, userId) {
      const key = [mount.tenant, mount.source, userId].join(':');
      if (!issued.has(key)) issued.set(key, await sign(mount, userId));
      return issued.get(key) ?? sign(mount, userId);
    },
    jwks: defineRoute({
      method: 'get',
      path: '/api/v1/tenants/{tenantId}/jwks.json',
      operationId: 'getMountKeys',
      tag: 'mounts',
      summary: "The public key of the tokens that a tenant's mounts send.",
      accepts: 'anyone',
      params: z.object({ tenantId: z.string().max(63) }),
      response: { status: 200, schema: z.object({ keys: z.array(z.record(z.string(), z.string())) }) },
      // Any name has a key, so the answer does not tell which tenants exist.
      handle: ({ params }) => ({ keys: [keyOf(params.tenantId).jwk] }),
    }),
  };
}
