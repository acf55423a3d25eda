import { createAgent } from '@bpms/agent';
import { createAuditTrail } from '@bpms/audit';
import { readAddress } from '@bpms/http';
import { createAccessStore, createIdentity, createProfiles } from '@bpms/identity';
import {
  createExchange,
  createKeys,
  createVault,
  createViews,
  readMasterKey,
  type Core,
  type Logger,
  type Platform,
  type Ports,
  type Settings,
} from '@bpms/kernel';
import { createModels } from '@bpms/models';
import { createRegistry, createTools } from '@bpms/tools';
import { z } from 'zod';
import type { Assembly } from './assembly.ts';
import { businessFeatures } from './features.ts';

export function assemble(ports: Ports, settings: Settings, logger: Logger): Assembly {
  const { mode, log, bus, readStore, blobs } = ports;
  const publicUrl = settings.env('BPMS_PUBLIC_URL', z.url({ protocol: /^https?$/ }).default(readAddress(settings).url));
  const platform: Platform = {
    mode,
    log,
    bus,
    readStore,
    blobs,
    settings,
    logger,
    views: createViews(log, readStore),
    exchange: createExchange(bus, logger),
    keys: createKeys(ports.rootSecret),
    vault: createVault(log, readMasterKey(settings)),
    publicUrl: publicUrl.replace(/\/+$/, ''),
  };

  const registry = createRegistry();
  const access = createAccessStore(platform, registry.authorities);
  const profiles = createProfiles(platform);
  const audit = createAuditTrail(platform, profiles.personKey);
  const checks = { ...platform, access, audit, admit: registry.admit };
  const runtime = createTools(checks, registry, profiles.load);
  const core: Core = { ...checks, tools: runtime.tools };

  const identity = createIdentity(core, access, profiles);
  const models = createModels(core);
  const agent = createAgent(core, models);
  const assembly = { core, registry, identity, models, agent, runtime };
  const foundations = [agent.feature, identity.feature, runtime.feature, models.feature];
  for (const feature of [...foundations, ...businessFeatures(assembly)]) registry.add(feature);
  return assembly;
}
