import { accessSync, constants, existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { assemble, type Assembly } from '@bpms/assembly';
import { dataFiles, openEmbedded, openSqliteLog } from '@bpms/embedded';
import { buildGateway } from '@bpms/gateway';
import { readAddress } from '@bpms/http';
import { ConfigurationError, createLogger, createSettings, keyring, readMasterKey, type Settings } from '@bpms/kernel';
import { diagnoseModel } from '@bpms/models';
import { diagnoseToken } from '@bpms/oidc';
import getPort from 'get-port';
import { loadSettings } from './load-settings.ts';
import { readDataDir, readMode } from './open-ports.ts';
import { printable } from './terminal.ts';

type Verdict = 'ok' | 'note' | 'FAIL';
type Finding = [Verdict, string];

function report(verdict: Verdict, subject: string, finding: string): void {
  console.log(printable(`${verdict.padEnd(5)} ${subject}: ${finding}`));
  if (verdict === 'FAIL') process.exitCode = 1;
}

async function check<T>(
  subject: string,
  task: () => T | Promise<T>,
  finding: (result: T) => string = String,
): Promise<T | undefined> {
  try {
    const result = await task();
    report('ok', subject, finding(result));
    return result;
  } catch (error) {
    report('FAIL', subject, (error as Error).message);
    return undefined;
  }
}

function checkDataFolder(settings: Settings): string {
  const folder = resolve(readDataDir(settings));
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    accessSync(`${nearest}/.`, constants.W_OK);
  } catch {
    throw new ConfigurationError(`BPMS_DATA_DIR: ${nearest} is not a folder that this user can write to.`);
  }
  return nearest === folder ? folder : `${folder} will be created`;
}

/** The log is opened for reading only, so a server may be running on it. */
async function countDataKeys(file: string, masterKey: Buffer | undefined): Promise<{ stored: number; opened: number }> {
  if (!existsSync(file)) return { stored: 0, opened: 0 };
  const log = await openSqliteLog(file, { readOnly: true });
  try {
    return await keyring(log, 'secrets').coverage(masterKey);
  } finally {
    await log.close();
  }
}

/** A cluster needs no such check, since its stores refuse a wrong key. */
async function checkMasterKey(settings: Settings): Promise<Finding> {
  const masterKey = readMasterKey(settings);
  const { stored, opened } = await countDataKeys(dataFiles(readDataDir(settings)).log, masterKey);
  if (stored > 0 && opened === 0) {
    const fault = masterKey ? 'does not open the stored secrets' : 'is not set, and there are stored secrets';
    return ['FAIL', `BPMS_AGENT_ENCRYPTION_KEY ${fault}. Set their key or, if it is lost, store them again.`];
  }
  if (!masterKey)
    return ['note', 'BPMS_AGENT_ENCRYPTION_KEY is not set, so tenants cannot store keys. "bpms init" makes one.'];
  if (opened < stored) return ['note', 'Secrets that were stored under another key do not open with this one.'];
  return ['ok', stored > 0 ? 'opens the stored secrets' : 'is set'];
}

async function checkPort(settings: Settings): Promise<string> {
  const { host, port, url } = readAddress(settings);
  if ((await getPort({ host, port })) === port) return `${host}:${port} is free`;
  const answer = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(5000) }).then(
    (response) => response.text(),
    () => '',
  );
  if (answer.includes('"alive"')) return `BPMS is running at ${url}`;
  throw new ConfigurationError(`BPMS_PORT: another program listens on ${host}:${port}.`);
}

async function checkToken(settings: Settings, given: string): Promise<string> {
  const token = (given === '-' ? await text(process.stdin) : given).trim().replace(/^Bearer +/i, '');
  const { tenant, email, groups, roles } = await diagnoseToken(settings, token);
  return [
    `valid for ${email} in the tenant ${tenant}.`,
    `Groups: ${groups.join(', ') || 'none'}. Roles: ${roles.join(', ') || 'none'}.`,
    'If it still gets 401, that tenant does not exist or the account is disabled.',
  ].join(' ');
}

/** Names what is wrong with the configuration, the stores or the provider. It is safe beside a running server. */
export async function doctor({ token }: { token?: string }): Promise<void> {
  const logger = createLogger(createSettings({ BPMS_LOG_LEVEL: 'silent' }));
  const scratch = await mkdtemp(join(tmpdir(), 'bpms-doctor-'));
  const ports = await openEmbedded({ dataDir: scratch, logger });
  try {
    const configure = (): Assembly => {
      const settings = loadSettings();
      createLogger(settings);
      const assembly = assemble(ports, settings, logger);
      buildGateway(assembly, []);
      if (readMode(settings) === 'embedded') settings.rejectUnknown();
      return assembly;
    };
    const assembly = await check('Configuration', configure, () => 'valid');
    if (!assembly) return;
    const { settings } = assembly.core;
    if (token !== undefined) return void (await check('Token', () => checkToken(settings, token)));

    if (readMode(settings) === 'embedded') {
      await check('Data folder', () => checkDataFolder(settings));
      const [verdict, finding] = await checkMasterKey(settings).catch(({ message }: Error): Finding => [
        'FAIL',
        message,
      ]);
      report(verdict, 'Master key', finding);
    } else {
      await check('Stores', async () => {
        await (await import('@bpms/cluster')).checkCluster({ settings, logger });
        settings.rejectUnknown();
        return 'EventStoreDB, Kafka and MongoDB answer';
      });
    }
    await check('Port', () => checkPort(settings));
    for (const { ok, subject, detail } of await diagnoseModel(settings)) report(ok ? 'ok' : 'FAIL', subject, detail);
  } finally {
    await ports.close();
    await rm(scratch, { recursive: true, force: true });
  }
}
