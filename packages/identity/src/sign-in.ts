import { DEFAULT_TENANT, defineRoute, INSTALLATION, parseInput, toProblem, type Route } from '@bpms/kernel';
import { z } from 'zod';
import { tenantField } from './fields.ts';
import type { IdentityParts } from './parts.ts';
import { givenPassword } from './passwords.ts';
import { problem } from './problems.ts';
import { newSession, sessionOpener, type SessionRequest } from './sessions.ts';
import type { Throttle } from './sign-in-throttle.ts';

const signInInput = z.object({
  email: z.string().max(254),
  password: givenPassword,
  tenant: z.string().trim().toLowerCase().pipe(tenantField).default(DEFAULT_TENANT),
});

/** Throttled and audited. */
export type SignIn = (given: z.input<typeof signInInput>, from: SessionRequest) => Promise<z.output<typeof newSession>>;

export function passwordSignIn(parts: IdentityParts, throttle: Throttle): SignIn {
  const { access, audit, profiles, passwords } = parts;
  const openSession = sessionOpener(parts);

  return async (given, from) => {
    const { address } = from;
    const { email, password, tenant } = parseInput(signInInput, given);
    const login = profiles.login(tenant, email);
    // The session dates from before the slow check, so a reset during the check ends it.
    const { state, revision: issuedAt } = await access.load(tenant);
    const account = state.accounts.get(state.userIdByLogin.get(login) ?? '');
    const entry = {
      tenant: account ? tenant : INSTALLATION,
      actor: account?.id,
      surface: 'rest',
      tool: 'session_create',
      address,
    } as const;

    const check = async (): Promise<boolean> => {
      const profile = account && (await profiles.load(tenant, account.id));
      const hash = profile?.hashes.get(account?.passwordId ?? '');
      return (await passwords.verify(tenant, password, hash)) && !account?.disabled;
    };
    try {
      if (!(await throttle.attempt(login, address, check)) || !account) {
        throw problem('identity.invalid-credentials', 'The email, password or tenant is wrong.');
      }
    } catch (error) {
      await audit.record({ ...entry, outcome: 'refused', code: toProblem(error).code });
      throw error;
    }

    const session = await openSession({ tenant, userId: account.id, issuedAt }, from);
    return { ...session, mustChangePassword: account.mustChangePassword };
  };
}

export function signInRoute(signIn: SignIn): Route {
  return defineRoute({
    method: 'post',
    path: '/api/v1/auth/sessions',
    operationId: 'signIn',
    tag: 'account',
    summary: 'Signs in and returns a session token.',
    accepts: 'anyone',
    body: signInInput,
    response: { status: 201, schema: newSession },
    handle: ({ body, req }) => signIn(body, { address: req.ip }),
  });
}
