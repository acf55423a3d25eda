import { isProblem } from '@bpms/kernel';
import type { JWTPayload, JWTVerifyGetKey } from 'jose';
import type { Published } from './discovery.ts';
import type { Issuer } from './issuers.ts';
import { rejected } from './problems.ts';

const CLOCK_TOLERANCE_SECONDS = 30;
/** A provider may replace a key and keep its id. */
const NEW_KEY_CODES = ['ERR_JWKS_NO_MATCHING_KEY', 'ERR_JWS_SIGNATURE_VERIFICATION_FAILED'];

export interface VerifiedToken {
  issuer: Issuer;
  claims: JWTPayload;
  /** Unix milliseconds. */
  expiresAt: number;
}

const keysOf = new WeakMap<Published, JWTVerifyGetKey>();

/** Chooses by claims that are not yet verified. */
function issuerFor(issuers: readonly Issuer[], { iss, aud = [] }: JWTPayload): Issuer {
  const named = issuers.filter(({ issuer }) => issuer === iss);
  if (named.length === 0) {
    const known = issuers.map(({ issuer }) => issuer).join(', ') || 'none';
    throw rejected(`Its issuer is ${JSON.stringify(iss)}, and bpms.oidc.issuers names ${known}. They must be equal.`);
  }
  const given = [aud].flat();
  const issuer = named.find(({ audience }) => audience.some((one) => given.includes(one)));
  if (issuer) return issuer;
  const wanted = named.flatMap(({ audience }) => audience).join(' or ');
  throw rejected(`Its audience is ${JSON.stringify(given)}. The identity provider must add ${wanted}.`);
}

/** Checks the issuer, audience, signature and expiry. Rejects with a 401 whose cause is the reason. */
export async function verifyAccessToken(issuers: readonly Issuer[], token: string): Promise<VerifiedToken> {
  const { createLocalJWKSet, decodeJwt, jwtVerify } = await import('jose');
  let unverified: JWTPayload;
  try {
    unverified = decodeJwt(token);
  } catch {
    throw rejected('It is not a signed JWT. The identity provider must issue its access tokens as JWTs.');
  }
  const issuer = issuerFor(issuers, unverified);

  async function verify(published: Published): Promise<JWTPayload> {
    const keys = keysOf.get(published) ?? createLocalJWKSet(published.keySet);
    keysOf.set(published, keys);
    const rules = { issuer: issuer.issuer, audience: issuer.audience, requiredClaims: ['exp'] };
    return (await jwtVerify(token, keys, { ...rules, clockTolerance: CLOCK_TOLERANCE_SECONDS })).payload;
  }

  const expiresAt = Number(unverified.exp) * 1000;
  // The tolerance is for a token from a clock that runs ahead. It lengthens no token's life.
  if (expiresAt <= Date.now()) throw rejected(`It expired at ${new Date(expiresAt).toJSON()}.`);
  try {
    const claims = await verify(await issuer.discovery.current()).catch(async (error: { code?: string }) => {
      if (!NEW_KEY_CODES.includes(error.code ?? '')) throw error;
      return verify(await issuer.discovery.refreshed());
    });
    return { issuer, claims, expiresAt };
  } catch (error) {
    throw isProblem(error) ? error : rejected(`It does not pass the issuer's checks: ${(error as Error).message}.`);
  }
}
