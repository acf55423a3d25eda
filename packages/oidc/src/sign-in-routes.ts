import { newSession, sessionOpener, type ExternalAccounts } from '@bpms/identity';
import {
  defineRoute,
  INSTALLATION,
  isProblem,
  pageOf,
  parseInput,
  toProblem,
  type Core,
  type Route,
} from '@bpms/kernel';
import { parse } from 'cookie';
import type { Request } from 'express';
import { z } from 'zod';
import { beginSignIn, finishSignIn, type Challenge, type SignInIssuer } from './code-flow.ts';
import type { Issuer } from './issuers.ts';
import { personOf } from './person.ts';
import { problem, reasonOf } from './problems.ts';

const PATH = '/api/v1/auth/oidc';
const COOKIE = 'bpms-sign-in';
/** Apart, since a cookie holds 4 KB. */
const RETURN_COOKIE = 'bpms-return-to';
const MAX_RETURN_BYTES = 3000;
const ATTEMPT_MS = 15 * 60_000;

/** Kept sealed in the browser, so that any replica can finish what another began. */
interface Attempt extends Challenge {
  issuerId: string;
  expiresAt: number;
}

const cookieOf = (req: Request, name: string): string => parse(req.headers.cookie ?? '')[name] ?? '';

const shared = { tag: 'account', accepts: 'anyone' } as const;

/** The authorization-code sign-in. The session's token is only ever in the body of a response. */
export function signInRoutes(core: Core, issuers: readonly Issuer[], accounts: ExternalAccounts): Route[] {
  const { access, audit, keys, logger, publicUrl } = core;
  const openSession = sessionOpener(core);
  const redirectUri = `${publicUrl}${PATH}/callback`;
  const { origin, protocol, pathname: path } = new URL(publicUrl + PATH);
  const cookieOptions = { path, httpOnly: true, sameSite: 'lax', secure: protocol === 'https:' } as const;
  const byId = new Map(
    issuers
      .filter((issuer): issuer is SignInIssuer => issuer['client-id'] !== undefined)
      .map((issuer) => [keys.sign('oidc-issuer', `${issuer.issuer} ${issuer.audience[0]}`).slice(0, 16), issuer]),
  );
  const ownPage = z
    .string()
    .refine((to) => Buffer.byteLength(to) <= MAX_RETURN_BYTES, `It may hold at most ${MAX_RETURN_BYTES} bytes`)
    .refine((to) => URL.canParse(to, origin) && new URL(to, origin).origin === origin, 'It must be a page of this site')
    .default(`${publicUrl}/`);

  function issuerWith(id: string): SignInIssuer {
    const issuer = byId.get(id);
    if (!issuer) throw problem('oidc.issuer-not-found', 'No identity provider has this id.');
    return issuer;
  }

  function attemptOf(req: Request): Attempt {
    const attempt = keys.open<Attempt>(COOKIE, cookieOf(req, COOKIE));
    if (attempt && attempt.expiresAt >= Date.now()) return attempt;
    throw problem('oidc.sign-in-failed', 'This sign-in took too long, or began elsewhere. Start again.');
  }

  async function identify(req: Request, response: string): ReturnType<ExternalAccounts['admit']> {
    const attempt = attemptOf(req);
    const issuer = issuerWith(attempt.issuerId);
    const callback = new URL(`${redirectUri}?${response}`);
    const claims = await finishSignIn(issuer, callback, attempt).catch((error: Error & { error?: string }) => {
      if (isProblem(error)) throw error;
      const reason = error.error ?? reasonOf(error);
      logger.warn({ issuer: issuer.issuer, reason }, 'A sign-in at an identity provider failed');
      throw problem('oidc.sign-in-failed', `The identity provider did not confirm the sign-in: ${reason}`);
    });
    const person = personOf(issuer, claims);
    const account = await accounts.admit(person);
    await access.resolve({ ...account, kind: 'oidc', id: account.userId }).catch((error: unknown) => {
      const isDisabled = isProblem(error, 'core.authentication-required');
      throw isDisabled ? problem('oidc.sign-in-failed', 'Your account is disabled.') : error;
    });
    await accounts.describe(account.userId, person);
    return account;
  }

  return [
    defineRoute({
      ...shared,
      method: 'get',
      path: `${PATH}/issuers`,
      operationId: 'listIssuers',
      summary: 'Lists the identity providers at which a person can sign in.',
      response: { status: 200, schema: pageOf(z.object({ id: z.string(), name: z.string(), url: z.url() })) },
      handle: () => ({
        items: [...byId].map(([id, { name, issuer }]) => ({
          id,
          name: name ?? new URL(issuer).host,
          url: `${publicUrl}${PATH}/issuers/${id}/sign-in`,
        })),
        nextCursor: null,
      }),
    }),

    defineRoute({
      ...shared,
      method: 'get',
      path: `${PATH}/issuers/{issuerId}/sign-in`,
      operationId: 'beginOidcSignIn',
      summary: 'Sends the browser to the identity provider.',
      params: z.object({ issuerId: z.string() }),
      query: z.object({ returnTo: ownPage }),
      response: { status: 303 },
      async handle({ params: { issuerId }, query: { returnTo }, res }) {
        const { url, ...challenge } = await beginSignIn(issuerWith(issuerId), redirectUri);
        const attempt: Attempt = { ...challenge, issuerId, expiresAt: Date.now() + ATTEMPT_MS };
        const sealed = keys.seal(COOKIE, attempt);
        const kept = { ...cookieOptions, maxAge: ATTEMPT_MS };
        res.cookie(COOKIE, sealed, kept).cookie(RETURN_COOKIE, Buffer.from(returnTo).toString('base64url'), kept);
        res.redirect(303, url);
      },
    }),

    defineRoute({
      ...shared,
      method: 'get',
      path: `${PATH}/callback`,
      operationId: 'returnFromOidc',
      summary: "Sends the browser on to `returnTo`, with the provider's response in the parameter `oidc`.",
      response: { status: 303 },
      handle({ req, res }) {
        const returnTo = Buffer.from(cookieOf(req, RETURN_COOKIE), 'base64url').toString();
        const page = new URL(parseInput(ownPage, returnTo || undefined), origin);
        page.searchParams.set('oidc', new URL(req.originalUrl, origin).search.slice(1));
        res.redirect(303, page.href);
      },
    }),

    defineRoute({
      ...shared,
      method: 'post',
      path: `${PATH}/sessions`,
      operationId: 'finishOidcSignIn',
      summary: 'Trades that parameter for a session token, once, in the browser that began the sign-in.',
      body: z.object({ response: z.string().max(16_000) }),
      response: { status: 201, schema: newSession },
      async handle({ body, req, res }) {
        res.clearCookie(COOKIE, cookieOptions);
        const account = await identify(req, body.response).catch(async (error: unknown) => {
          const entry = { tenant: INSTALLATION, surface: 'rest', tool: 'session_create', address: req.ip } as const;
          await audit.record({ ...entry, outcome: 'refused', code: toProblem(error).code });
          throw error;
        });
        return { ...(await openSession(account, { address: req.ip })), mustChangePassword: false };
      },
    }),
  ];
}
