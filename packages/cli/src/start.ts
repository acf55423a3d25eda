import { setFlagsFromString } from 'node:v8';
import { startAgentRunner } from '@bpms/agent-runner';
import { assemble, type Assembly } from '@bpms/assembly';
import { startAuditProjector } from '@bpms/audit-projector';
import { buildGateway } from '@bpms/gateway';
import { listenForProbes } from '@bpms/http';
import { createLogger, SERVICES, startAll, type ServiceName, type Stop } from '@bpms/kernel';
import { HOW_TO_ADD_A_MODEL } from '@bpms/models';
import { startOperationsWorker } from '@bpms/operations-worker';
import { startToolExecutor } from '@bpms/tool-executor';
import { healthRoutes } from './health.ts';
import { loadSettings } from './load-settings.ts';
import { openPorts } from './open-ports.ts';
import { startTelemetry } from './telemetry.ts';

const ECHO_MS = 1000;

async function setUpInstallation({ identity }: Assembly): Promise<void> {
  const created = await identity.setUp();
  if (!created) return;
  console.log(`Created the tenant "default" and its administrator, ${created.email}`);
  if (created.generatedPassword) console.log(`One-time password, shown only now: ${created.generatedPassword}`);
}

function announce({ core, models }: Assembly): void {
  console.log(`BPMS is ready at ${core.publicUrl}`);
  if (!models.configured)
    console.log(`No model is configured. ${HOW_TO_ADD_A_MODEL} In a checkout, "bpms" is "npm run -s bpms --".`);
}

/** Runs one service, or all five, until SIGTERM or SIGINT drains them. A second signal ends the process at once. */
export async function start(service?: ServiceName): Promise<void> {
  // Left alone, V8 lets garbage grow to three times what is alive, and keeps that memory after bulk work has ended.
  if (!service) setFlagsFromString('--heap-growing-percent=50');
  const settings = loadSettings();
  const logger = createLogger(settings);
  const stopTelemetry = await startTelemetry(settings, service ? `bpms-${service}` : 'bpms');
  const ports = await openPorts(settings, logger, service);
  const assembly = assemble(ports, settings, logger);
  let serving = false;
  const health = healthRoutes(ports, () => serving);
  const starters: Record<ServiceName, () => Promise<Stop>> = {
    'audit-projector': () => startAuditProjector(assembly),
    'tool-executor': () => startToolExecutor(assembly),
    'operations-worker': () => startOperationsWorker(assembly),
    'agent-runner': () => startAgentRunner(assembly),
    gateway: buildGateway(assembly, health),
  };
  settings.rejectUnknown();

  const isPublic = !service || service === 'gateway';
  const stop = await startAll([
    () => stopTelemetry,
    () => () => ports.close(),
    () => assembly.core.exchange.close,
    ...(isPublic ? [] : [() => listenForProbes(assembly.core, health)]),
    ...(service ? [service] : SERVICES).map((name) => starters[name]),
  ]);
  // Only once the port is ours, so that a start that fails does not use up the one showing of the password.
  if (isPublic) await setUpInstallation(assembly);

  const signals = ['SIGTERM', 'SIGINT'] as const;
  const stopping = new Promise((resolve) => signals.forEach((signal) => process.on(signal, resolve)));
  serving = true;
  if (isPublic) announce(assembly);
  await stopping;
  // Under `npm start`, one Ctrl-C arrives twice: from the terminal, and passed on by npm.
  setTimeout(() => signals.forEach((signal) => process.removeAllListeners(signal)), ECHO_MS);
  serving = false;
  await stop();
  process.exit(0);
}
