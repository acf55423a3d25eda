import type { Core, Route, Stop } from '@bpms/kernel';
import express from 'express';
import { jsonReader } from './json-body.ts';
import { routeHandler } from './route-handler.ts';
import { listen, readAddress, serverFor } from './server.ts';

/** Serves only the health routes, for a service that has no other HTTP. */
export function listenForProbes(core: Core, routes: readonly Route[]): Promise<Stop> {
  const app = express();
  for (const route of routes) app.get(route.path, routeHandler(core, jsonReader(core.settings), route));
  return listen(serverFor(app), readAddress(core.settings), async () => undefined);
}
