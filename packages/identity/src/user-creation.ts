import { deriveId, foldText, type BatchCall, type ToolContext } from '@bpms/kernel';
import type { AccessEvent } from './access-state.ts';
import type { TenantAccess } from './authorities.ts';
import { decideCreateAccount } from './decide-accounts.ts';
import type { IdentityParts } from './parts.ts';
import { problem } from './problems.ts';

export interface NewUser {
  email: string;
  name: string;
  roleIds?: readonly string[];
  /** More roles, by name. */
  roleNames?: readonly string[];
}

export interface UserCreation {
  /** Creates one caller's users with one append to the access stream. A repeated command id succeeds again. */
  create(calls: BatchCall<NewUser>[]): Promise<PromiseSettledResult<{ id: string }>[]>;
  /** Rejects as `create` would, and changes nothing. */
  check(user: NewUser, context: ToolContext): Promise<void>;
}

const userIdOf = ({ origin }: ToolContext): string => deriveId(origin.commandId, 'user');

/** Accents count only where two roles differ by nothing else. */
function roleNamed({ state }: TenantAccess, name: string): string {
  const alike = [...state.roles.values()].filter((role) => foldText(role.name) === foldText(name));
  const role = alike.length === 1 ? alike[0] : alike.find((role) => role.name.toLowerCase() === name.toLowerCase());
  if (!role) throw problem('identity.role-not-found', `No role is named ${name}.`);
  return role.id;
}

export function userCreation({ access, profiles }: IdentityParts): UserCreation {
  function decide(tenant: TenantAccess, { input, context }: BatchCall<NewUser>, taken: Set<string>): AccessEvent[] {
    const userId = userIdOf(context);
    if (tenant.state.accounts.has(userId)) return [];
    const login = profiles.login(context.caller.tenant, input.email);
    const roleIds = [...(input.roleIds ?? []), ...(input.roleNames ?? []).map((name) => roleNamed(tenant, name))];
    const events = decideCreateAccount(tenant, { held: context.caller.authorities, userId, login, roleIds });
    if (taken.has(login)) throw problem('identity.email-taken', 'Another user has this email.');
    taken.add(login);
    return events;
  }

  /** The events of the calls that can go ahead. The others are entered in `refusals`. */
  function decideAll(
    tenant: TenantAccess,
    calls: BatchCall<NewUser>[],
    refusals: Map<BatchCall, unknown>,
  ): AccessEvent[] {
    const taken = new Set<string>();
    return calls.flatMap((call) => {
      try {
        refusals.delete(call);
        return decide(tenant, call, taken);
      } catch (error) {
        refusals.set(call, error);
        return [];
      }
    });
  }

  return {
    async check(input, context) {
      decide(await access.load(context.caller.tenant), { input, context }, new Set());
    },

    async create(calls) {
      const first = calls[0]?.context.origin;
      if (!first) return [];
      const refusals = new Map<BatchCall, unknown>();
      // Deciding first keeps a refused person's name out of the log.
      decideAll(await access.load(first.tenant), calls, refusals);
      const accepted = calls.filter((call) => !refusals.has(call));
      await Promise.all(
        accepted.map(({ input, context }) => profiles.create(context.origin, userIdOf(context), input)),
      );

      const origin = calls.length === 1 ? first : { ...first, commandId: undefined };
      const { state } = await access.execute(origin, (tenant) => decideAll(tenant, accepted, refusals));
      const overtaken = accepted.filter((call) => refusals.has(call));
      await Promise.all(overtaken.map(({ context }) => profiles.erase(first.tenant, userIdOf(context))));

      return calls.map((call) => {
        if (refusals.has(call)) return { status: 'rejected', reason: refusals.get(call) };
        const id = userIdOf(call.context);
        call.context.touch(id, ...(state.accounts.get(id)?.roleIds ?? []));
        return { status: 'fulfilled', value: { id } };
      });
    },
  };
}
