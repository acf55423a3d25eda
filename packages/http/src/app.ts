import { coreProblem, defineRoute, type Core, type Feature, type Route } from '@bpms/kernel';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { z } from 'zod';
import { jsonReader } from './json-body.ts';
import { openApiDocument } from './openapi.ts';
import { sendProblem } from './respond.ts';
import { routeHandler } from './route-handler.ts';
import { resourceRoute, toolRoutes } from './tool-routes.ts';

const DOCUMENTS = { '/api/v1': 'BPMS API', '/api/public/v1': 'BPMS public agents API' };

const expressPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
const countParameters = (path: string): number => path.split('{').length;

/** The gateway's handlers. Earlier features are matched first, so the busiest come first. */
export function createApp(core: Core, features: readonly Feature[], ownRoutes: readonly Route[]): Express {
  const readJson = jsonReader(core.settings);
  const declared = [
    ...features.flatMap((feature) => feature.routes ?? []),
    ...toolRoutes(core, readJson),
    ...ownRoutes,
  ];
  const documents = Object.entries(DOCUMENTS).map(([prefix, title]) => {
    let document: object | undefined;
    return defineRoute({
      method: 'get',
      path: `${prefix}/openapi.json`,
      operationId: 'getOpenApi',
      tag: 'documents',
      summary: 'This document.',
      accepts: 'anyone',
      response: { status: 200 },
      handle: () => (document ??= openApiDocument(title, prefix, declared, core.tools.all())),
    });
  });
  // `/filings/exports` must come before `/filings/{id}`.
  const resources = core.tools
    .all()
    .flatMap((tool) => resourceRoute(core, readJson, tool))
    .sort((a, b) => countParameters(a.path) - countParameters(b.path));

  const app = express().disable('x-powered-by').disable('etag');
  app.set('trust proxy', core.settings.env('BPMS_TRUSTED_PROXIES', z.coerce.number().int().min(0).default(0)));
  app.use((_req, res, next) => {
    res.setHeader('x-content-type-options', 'nosniff');
    next();
  });

  const methodsByPath = new Map<string, string[]>();
  for (const route of [...declared, ...documents, ...resources]) {
    const methods = methodsByPath.get(route.path) ?? [];
    if (methods.includes(route.method)) throw new Error(`Two routes answer ${route.method} ${route.path}.`);
    methodsByPath.set(route.path, [...methods, route.method]);
    app[route.method](expressPath(route.path), routeHandler(core, readJson, route));
  }
  for (const feature of features) feature.mount?.(app);

  for (const [path, methods] of methodsByPath) {
    app.all(expressPath(path), (_req, res) => {
      const allowed = methods.join(', ').toUpperCase();
      res.setHeader('allow', allowed);
      throw coreProblem('core.method-not-allowed', `This path takes ${allowed}.`);
    });
  }
  app.use(() => {
    throw coreProblem('core.not-found', 'Nothing is served at this path.');
  });
  const onError: ErrorRequestHandler = (error: unknown, _req, res, _next) => {
    const badPath =
      error instanceof URIError && coreProblem('core.validation-failed', 'The path is not validly encoded.');
    sendProblem(res, badPath || error, core.logger);
  };
  return app.use(onError);
}
