import type { ServerResponse } from 'node:http';
import { toProblem, type Logger, type Route } from '@bpms/kernel';

export function sendJson(res: ServerResponse, status: number, body: unknown, contentType = 'application/json'): void {
  if (status === 204) return void res.writeHead(status).end();
  const text = JSON.stringify(body);
  res.writeHead(status, { 'content-type': contentType, 'content-length': Buffer.byteLength(text) }).end(text);
}

/** Answers with problem+json, or with a contract's own error shape. A response that has begun is cut off instead. */
export function sendProblem(res: ServerResponse, error: unknown, logger: Logger, errorBody?: Route['errorBody']): void {
  const problem = toProblem(error);
  if (problem.status === 500 && !res.destroyed) logger.error({ err: problem }, 'A request failed');
  if (res.headersSent) return void res.destroy();
  if (problem.retryAfterSeconds) res.setHeader('retry-after', problem.retryAfterSeconds);
  if (problem.status === 401 && !res.hasHeader('www-authenticate')) res.setHeader('www-authenticate', 'Bearer');
  res.setHeader('cache-control', 'no-store');
  if (errorBody) sendJson(res, problem.status, errorBody(problem));
  else sendJson(res, problem.status, problem, 'application/problem+json');
}
