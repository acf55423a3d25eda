import { refuseEndlessBody, sendPage } from '@bpms/http';
import { coreProblem, toProblem } from '@bpms/kernel';
import { OAuthError, TooManyRequestsError } from '@modelcontextprotocol/sdk/server/auth/errors.js';
import { clientRegistrationHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/register.js';
import { revocationHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/revoke.js';
import { tokenHandler } from '@modelcontextprotocol/sdk/server/auth/handlers/token.js';
import type { OAuthServerProvider } from '@modelcontextprotocol/sdk/server/auth/provider.js';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { readAuthorizationRequest } from './authorization-request.ts';
import { createClients } from './clients.ts';
import { consentSteps } from './consent.ts';
import { createGrants } from './grants.ts';
import type { OAuthParts } from './parts.ts';

/** What the body parsers take by default, those in the SDK's handlers included. */
const BODY_BYTES = 100 * 1024;

/** Everything under `/oauth`. The SDK's handlers serve the clients, and the consent pages serve the person. */
export function oauthRouter(parts: OAuthParts): RequestHandler {
  const clientsStore = createClients(parts);
  const grants = createGrants(parts);
  const takeStep = consentSteps(parts, grants);
  // The token and revocation handlers use neither `authorize` nor `verifyAccessToken`.
  const provider = { ...grants, clientsStore } as unknown as OAuthServerProvider;

  const authorize: RequestHandler = async (req, res) => {
    const request = await readAuthorizationRequest(req.query, clientsStore, parts.resource);
    const answer = await takeStep(request, req);
    if ('location' in answer) res.set('cache-control', 'no-store').redirect(303, answer.location);
    else sendPage(res, answer.status, answer.page);
  };

  const onError: ErrorRequestHandler = (error: Error & { expose?: boolean }, req, res, _next) => {
    if (res.headersSent) return;
    // The body parsers mark a fault of the request with `expose`.
    const isRefusal = error instanceof OAuthError || error.expose;
    const problem = isRefusal ? coreProblem('core.validation-failed', error.message) : toProblem(error);
    if (problem.status === 500) parts.logger.error({ err: problem }, 'An OAuth request failed');
    const { status, message } = problem;
    if (req.path.startsWith('/authorize'))
      sendPage(res, status, { title: 'The client cannot be connected', alert: message });
    else
      res.status(status).json({ error: status < 500 ? 'invalid_request' : 'server_error', error_description: message });
  };

  const message = new TooManyRequestsError('Too many requests from this address. Wait a minute.').toResponseObject();
  return express
    .Router()
    .use(rateLimit({ windowMs: 60_000, limit: parts.requestsPerMinute, message, validate: false }))
    .use((req, res, next) => {
      refuseEndlessBody(req, BODY_BYTES, (problem) => void onError(problem, req, res, next));
      next();
    })
    .get('/authorize', authorize)
    .post('/authorize', express.urlencoded({ inflate: false }), authorize)
    .use('/register', clientRegistrationHandler({ clientsStore, clientIdGeneration: false, rateLimit: false }))
    .use('/token', tokenHandler({ provider, rateLimit: false }))
    .use('/revoke', revocationHandler({ provider, rateLimit: false }))
    .use(onError);
}
