import type { Origin } from './events.ts';
import { coreProblem, type Problem } from './problem.ts';

/** Held by every user and token. */
export const SIGNED_IN = 'core.signed-in';

export type CredentialKind = 'session' | 'mcp-token' | 'api-token' | 'oidc' | 'anonymous';

/** Names a proof of identity. It holds no secret and no authorities, so it may travel on the bus and be stored. */
export interface Credential {
  kind: CredentialKind;
  tenant: string;
  userId: string;
  id: string;
  /** The revision of the tenant's access stream when it was issued. */
  issuedAt: number;
  /** Unix milliseconds. */
  expiresAt?: number;
  /** Carried by runs and operations, which outlive a session's end but not a disabling or a token's revocation. */
  durable?: boolean;
}

/** A credential as the tenant's access stream judged it a moment ago. Resolve it again before each later act. */
export interface Caller {
  tenant: string;
  userId: string;
  credential: Credential;
  /** What the user holds now, narrowed to the token's subset. Equal sets are usually the same object. */
  authorities: ReadonlySet<string>;
  roleIds: readonly string[];
  mustChangePassword: boolean;
  /** What the token was created with, such as `clientMayApprove`. */
  tokenOptions: Readonly<Record<string, unknown>>;
  settings: TenantSettings;
}

/** Values that a check must never read stale, such as the provider choice. They hold no personal data. */
export type TenantSettings = ReadonlyMap<string, unknown>;

export interface Access {
  /** Rejects with `core.authentication-required` unless the token is valid now and of one of these kinds. */
  authenticate(bearer: string | undefined, kinds: readonly CredentialKind[]): Promise<Caller>;
  /** Rejects with `core.authentication-required` once the credential has ended, or if the log cannot tell. */
  resolve(credential: Credential): Promise<Caller>;
  settings(tenant: string): Promise<TenantSettings>;
  /** Replaces a setting with what `change` makes of its current value. Undefined removes it. */
  changeSetting<T>(origin: Origin, key: string, change: (current: T | undefined) => T | undefined): Promise<void>;
  tenants(): Promise<string[]>;
}

export function requireAuthorities(caller: Caller, authorities: readonly string[]): void {
  const missing = authorities.filter((authority) => !caller.authorities.has(authority));
  if (missing.length > 0)
    throw coreProblem('core.authority-required', `This needs the authority ${missing.join(', ')}.`);
}

export function passwordChangeRequired(): Problem {
  return coreProblem('core.password-change-required', 'Change your password first: POST /api/v1/auth/password.');
}
