import { coreProblem, SIGNED_IN, type TenantSettings } from '@bpms/kernel';
import type { AccessState, Role, Token } from './access-state.ts';

/** Every authority that exists in a tenant. */
export type AuthorityCatalog = (tenant: string, settings: TenantSettings) => readonly string[];

/** A tenant's access state, with the authorities that exist in it. */
export interface TenantAccess {
  state: AccessState;
  catalog: ReadonlySet<string>;
}

function derive(state: AccessState, key: string, authorities: () => Iterable<string>): ReadonlySet<string> {
  const set = state.derived.get(key) ?? new Set([SIGNED_IN, ...authorities()]);
  state.derived.set(key, set);
  return set;
}

export function tenantAccess(tenant: string, state: AccessState, catalog: AuthorityCatalog): TenantAccess {
  return { state, catalog: derive(state, 'catalog', () => catalog(tenant, state.settings)) };
}

export function authoritiesOfRole({ catalog }: TenantAccess, role: Role): string[] {
  return role.administrator ? [...catalog].sort() : role.authorities;
}

/** What these roles hold now, narrowed to the token's subset. */
export function heldAuthorities(access: TenantAccess, roleIds: readonly string[], token?: Token): ReadonlySet<string> {
  return derive(access.state, `${roleIds.join()}/${token?.id ?? ''}`, () =>
    roleIds
      .flatMap((id) => access.state.roles.get(id) ?? [])
      .flatMap((role) => authoritiesOfRole(access, role))
      .filter((authority) => access.catalog.has(authority) && (!token || token.authorities.includes(authority))),
  );
}

/** Nobody grants, or takes control over, an authority that they lack. */
export function requireHeld(held: ReadonlySet<string>, authorities: Iterable<string>): void {
  const missing = [...authorities].filter((authority) => !held.has(authority));
  if (missing.length === 0) return;
  throw coreProblem(
    'core.authority-required',
    `This involves authorities that you lack: ${missing.slice(0, 10).join(', ')}.`,
  );
}

export function requireGrantable(
  { catalog }: TenantAccess,
  held: ReadonlySet<string>,
  authorities: readonly string[],
): void {
  const unknown = authorities.filter((authority) => !catalog.has(authority));
  if (unknown.length > 0) {
    const detail = `authorities: This tenant has no ${unknown.slice(0, 10).join(', ')}. authority_list names those it has.`;
    throw coreProblem('core.validation-failed', detail);
  }
  requireHeld(held, authorities);
}
