import { randomUUID } from 'node:crypto';
import { authenticateToken, type HtmlPage } from '@bpms/http';
import {
  coreProblem,
  DEFAULT_TENANT,
  isProblem,
  parseInput,
  requireAuthorities,
  SIGNED_IN,
  type Caller,
  type Problem,
} from '@bpms/kernel';
import type { Request } from 'express';
import ms from 'ms';
import { z } from 'zod';
import type { AuthorizationRequest } from './authorization-request.ts';
import type { Grants } from './grants.ts';
import { consentPage, passwordPage, signInPage } from './pages.ts';
import type { OAuthParts } from './parts.ts';

const SESSION_LIFETIME_MS = 15 * 60_000;

const text = z.string().default('');
const formFields = z.object({
  step: z.enum(['sign-in', 'password', 'allow', 'deny']).optional(),
  /** A session token, from the step before or from another way of signing in. */
  session: text,
  email: text,
  password: text,
  tenant: z.string().default(DEFAULT_TENANT),
  currentPassword: text,
  newPassword: text,
  repeatedPassword: text,
  authorities: z.union([z.string().transform((one) => [one]), z.array(z.string())]).default([]),
  clientMayApprove: z.stringbool().default(false),
});
type Form = z.output<typeof formFields>;

/** A page, or where the browser goes next. */
export type Answer = { status: number; page: HtmlPage } | { location: string };

/** Takes one posted form. The session travels in the forms and never in a cookie, so no other site can use it. */
export type ConsentStep = (request: AuthorizationRequest, req: Request) => Promise<Answer>;

function shown(error: unknown): Problem {
  if (isProblem(error) && error.status !== 500) return error;
  throw error;
}

export function consentSteps(parts: OAuthParts, grants: Grants): ConsentStep {
  const { identity, access, tools, publicUrl, tokenLifetimeMs } = parts;

  function backToClient({ redirectUri, state }: AuthorizationRequest, result: Record<string, string>): Answer {
    const url = new URL(redirectUri);
    for (const [name, value] of Object.entries({ ...result, state, iss: publicUrl }))
      if (value !== undefined) url.searchParams.set(name, value);
    return { location: url.href };
  }

  return async (request, req) => {
    const form = parseInput(formFields, req.body ?? {});
    const address = req.ip;
    let { session } = form;
    const call = ({ credential }: Caller, tool: string, input: unknown): Promise<unknown> =>
      tools.execute({ tool, input, credential, surface: 'rest', commandId: randomUUID(), address });

    async function signedIn(): Promise<Caller> {
      if (form.step === 'sign-in') {
        const from = { address, maxLifetimeMs: SESSION_LIFETIME_MS };
        session = (await identity.signIn(form, from)).token;
      }
      return authenticateToken(parts, session, ['session'], req).catch((error: unknown) => {
        if (!isProblem(error, 'core.authentication-required')) throw error;
        throw coreProblem('core.authentication-required', 'Your session has ended. Sign in again.');
      });
    }

    async function changePassword(
      caller: Caller,
      { currentPassword, newPassword, repeatedPassword }: Form,
    ): Promise<void> {
      if (newPassword !== repeatedPassword)
        throw coreProblem('core.validation-failed', 'The two new passwords differ.');
      await call(caller, 'password_change', { currentPassword, newPassword });
    }

    async function offer(caller: Caller, problem?: Problem): Promise<Answer> {
      const status = problem?.status ?? 200;
      if (caller.mustChangePassword) return { status, page: passwordPage(session, problem?.message) };
      const account = (await call(caller, 'account_get', {})) as { email: string; tenant: string };
      const held = [...caller.authorities].filter((name) => name !== SIGNED_IN).sort();
      const asked = held.filter((name) => request.scopes.includes(name));
      const ticked = asked.length > 0 ? asked : held.filter((name) => name.endsWith('.read'));
      const authorities = held.map((name) => ({ name, ticked: ticked.includes(name) }));
      const lifetime = ms(tokenLifetimeMs, { long: true });
      return { status, page: consentPage(request, { session, account, authorities, lifetime }, problem?.message) };
    }

    async function proceed(caller: Caller): Promise<Answer> {
      if (form.step === 'password') {
        await changePassword(caller, form);
        return offer(await access.resolve(caller.credential));
      }
      if (form.step === 'deny') return backToClient(request, { error: 'access_denied' });
      if (form.step !== 'allow' || caller.mustChangePassword) return offer(caller);
      const { authorities, clientMayApprove } = form;
      requireAuthorities(caller, authorities);
      const consent = { credential: caller.credential, authorities, clientMayApprove, address };
      return backToClient(request, { code: grants.codeFor(request, consent) });
    }

    if (!form.step && !session) return { status: 200, page: signInPage(request, form) };
    let caller: Caller;
    try {
      caller = await signedIn();
    } catch (error) {
      const { status, message } = shown(error);
      return { status, page: signInPage(request, form, message) };
    }
    return proceed(caller).catch((error: unknown) => offer(caller, shown(error)));
  };
}
