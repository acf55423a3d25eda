import type { Agent } from '@bpms/agent';
import type { Identity } from '@bpms/identity';
import { startTogether, type Core, type ServiceName, type Stop } from '@bpms/kernel';
import type { Models } from '@bpms/models';
import type { Registry, ToolRuntime } from '@bpms/tools';

/** The whole product on one set of ports. Every service builds it, and starts its own part. */
export interface Assembly {
  core: Core;
  registry: Registry;
  identity: Identity;
  models: Models;
  agent: Agent;
  runtime: ToolRuntime;
}

/** Starts what the features do in the background of this service. */
export function startFeatures({ registry }: Assembly, service: ServiceName): Promise<Stop> {
  return startTogether(registry.features().flatMap((feature) => feature.start?.[service] ?? []));
}
