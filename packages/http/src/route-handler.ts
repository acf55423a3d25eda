import {
  coerceInput,
  continueTrace,
  parseInput,
  passwordChangeRequired,
  publishedSchema,
  requireAuthorities,
  toProblem,
  traced,
  type Caller,
  type Core,
  type JsonSchema,
  type Route,
} from '@bpms/kernel';
import { SpanKind } from '@opentelemetry/api';
import type { Request, RequestHandler, Response } from 'express';
import type { ReadJson } from './json-body.ts';
import { authenticate, surfaceOf } from './request.ts';
import { sendJson, sendProblem } from './respond.ts';

/** `sendAgentMessage` as `send_agent_message`, the shape of a tool's name. */
const auditName = ({ operationId }: Route): string =>
  operationId.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A query string as its schema wants it. A parameter left blank is left out. */
export function readQuery(req: Request, schema: JsonSchema): Record<string, unknown> {
  const given = Object.entries(req.query).filter(([, value]) => value !== '');
  return coerceInput(schema, Object.fromEntries(given)) as Record<string, unknown>;
}

/** Authenticates before it reads a body, then validates, runs the route and answers. */
export function routeHandler(core: Core, readJson: ReadJson, route: Route): RequestHandler {
  const { accepts, params, query, body, response } = route;
  const method = route.method.toUpperCase();
  const span = { kind: SpanKind.SERVER, attributes: { 'http.request.method': method, 'http.route': route.path } };
  let querySchema: JsonSchema | undefined;

  async function admit(req: Request): Promise<Caller | undefined> {
    if (accepts === 'anyone') return undefined;
    const caller = await authenticate(core, req, accepts);
    try {
      if (caller.mustChangePassword && !route.beforePasswordChange) throw passwordChangeRequired();
      if (route.authorities) requireAuthorities(caller, route.authorities);
      return caller;
    } catch (error) {
      const { tenant, credential } = caller;
      const { code } = toProblem(error);
      await core.audit.record({
        tenant,
        credential,
        surface: surfaceOf(req),
        tool: auditName(route),
        outcome: 'refused',
        code,
        address: req.ip,
      });
      throw error;
    }
  }

  async function serve(req: Request, res: Response): Promise<void> {
    res.setHeader('cache-control', 'no-store');
    const result = await route.handle({
      caller: await admit(req),
      params: params && parseInput(params, req.params),
      query: query && parseInput(query, readQuery(req, (querySchema ??= publishedSchema(query, 'input')))),
      body: body && parseInput(body, await readJson(req, res, route.maxBodyBytes)),
      req,
      res,
    });
    if (!res.headersSent && !res.destroyed) sendJson(res, response.status, result);
  }

  return (req, res) =>
    continueTrace(req.get('traceparent'), () => traced(`${method} ${route.path}`, span, () => serve(req, res))).catch(
      (error: unknown) => sendProblem(res, error, core.logger, route.errorBody),
    );
}
