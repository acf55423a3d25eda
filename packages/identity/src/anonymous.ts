import { DEFAULT_TENANT, type Caller, type Credential, type Settings } from '@bpms/kernel';
import { z } from 'zod';
import { heldAuthorities, type TenantAccess } from './authorities.ts';
import { rolesCalled } from './decide-roles.ts';
import { tenantField } from './fields.ts';
import { notSignedIn } from './judge.ts';

/** Stands for everyone who calls with no token. It has no account. */
export const ANONYMOUS = { kind: 'anonymous', userId: 'anonymous', id: 'anonymous', issuedAt: 0 } as const;

const anonymousSchema = z.strictObject({ tenant: tenantField.default(DEFAULT_TENANT), role: z.string().optional() });
type Anonymous = z.output<typeof anonymousSchema>;

export function readAnonymous(settings: Settings): Anonymous | undefined {
  return settings.file('assistant.anonymous', anonymousSchema.optional());
}

export function judgeAnonymous(access: TenantAccess, credential: Credential, anonymous?: Anonymous): Caller {
  const { tenant, userId } = credential;
  if (anonymous?.tenant !== tenant || access.state.name === undefined) throw notSignedIn();
  const roleIds = rolesCalled(access, anonymous.role ? [anonymous.role] : []);
  return {
    tenant,
    userId,
    credential,
    authorities: heldAuthorities(access, roleIds),
    roleIds,
    mustChangePassword: false,
    tokenOptions: {},
    settings: access.state.settings,
  };
}
