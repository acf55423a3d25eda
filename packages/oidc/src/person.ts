import type { ExternalPerson } from '@bpms/identity';
import { isRecord } from '@bpms/kernel';
import { rejected } from './problems.ts';
import type { IssuerSettings } from './settings.ts';

type Claims = Record<string, unknown>;
const MAX_CHARS = 200;

/** A name such as `https://example.com/groups` is tried whole, before `realm_access.roles` is read as a path. */
function claimAt(claims: Claims, path: string): unknown {
  return (
    claims[path] ?? path.split('.').reduce<unknown>((node, key) => (isRecord(node) ? node[key] : undefined), claims)
  );
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

export function personOf(settings: IssuerSettings, claims: Claims): ExternalPerson {
  const { issuer, tenant, 'subject-claim': subjectClaim } = settings;
  const subject = claimAt(claims, subjectClaim);
  if (!isText(subject)) throw rejected(`It has no claim ${subjectClaim}, which names the user.`);
  const groups = [claimAt(claims, settings['groups-claim'])].flat().filter(isText);
  const firstOf = (...values: unknown[]): string => (values.find(isText) ?? subject).slice(0, MAX_CHARS);
  return {
    tenant,
    issuer,
    subject,
    groups,
    roles: Object.entries(settings.roles ?? {}).flatMap(([group, roles]) => (groups.includes(group) ? roles : [])),
    asOf: Math.min(typeof claims.iat === 'number' ? claims.iat * 1000 : Infinity, Date.now()),
    email: firstOf(claims.email, claims.preferred_username),
    name: firstOf(claims.name, claims.preferred_username, claims.email),
  };
}
