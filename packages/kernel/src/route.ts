import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Caller, CredentialKind } from './caller.ts';
import type { Problem } from './problem.ts';

export type HttpMethod = 'get' | 'post' | 'put' | 'patch' | 'delete';
type Accepts = readonly CredentialKind[] | 'anyone';

export interface RouteRequest<A extends Accepts, Params, Query, Body> {
  caller: A extends 'anyone' ? undefined : Caller;
  params: Params;
  query: Query;
  body: Body;
  req: Request;
  res: Response;
}

/** An HTTP call that is not a tool: a stream, a file, a sign-in, or a call that a contract shapes. */
export interface Route<A extends Accepts = Accepts, Params = unknown, Query = unknown, Body = unknown> {
  method: HttpMethod;
  /** From the root, with `{name}` parts. Paths under `/api/v1` and `/api/public/v1` enter their OpenAPI documents. */
  path: string;
  operationId: string;
  tag: string;
  summary: string;
  accepts: A;
  /** A refusal is audited. */
  authorities?: readonly string[];
  /** Open to a session that must still change its password. */
  beforePasswordChange?: boolean;
  params?: z.ZodType<Params>;
  /** Numbers, flags and lists in the query string are converted as the schema asks. */
  query?: z.ZodType<Query>;
  /** A JSON body. Without it the request is left unread. */
  body?: z.ZodType<Body>;
  maxBodyBytes?: number;
  /** The handler honours `Idempotency-Key`. */
  takesKey?: boolean;
  /** The media type of a body that the handler reads itself. */
  rawBody?: string;
  response: { status: number; schema?: z.ZodType; contentType?: string | readonly string[] };
  /** For a contract with an error shape of its own. By default, problem+json. */
  errorBody?(problem: Problem): unknown;
  /** Its result is sent as JSON, unless it has begun the response itself. */
  handle(request: RouteRequest<A, Params, Query, Body>): unknown;
}

export function defineRoute<const A extends Accepts, Params, Query, Body>(route: Route<A, Params, Query, Body>): Route {
  return route as unknown as Route;
}
