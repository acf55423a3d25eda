import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { createChain, exportCsv, exportText } from '@bpms/audit';
import { ConfigurationError, createKeys, createLogger, DEFAULT_TENANT, streamName, type Ports } from '@bpms/kernel';
import { apiClient } from './api-client.ts';
import { loadSettings } from './load-settings.ts';
import { readDataDir, readMode } from './open-ports.ts';
import { serverUrl, signedInApi } from './saved-session.ts';

type Content = AsyncIterable<string | Uint8Array>;

export interface AuditSource {
  export(format: string, tenant?: string): Promise<Content>;
  publicKey(): Promise<string>;
}

export function auditPath(name: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]): [string, string][] =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `/api/v1/audit/${name}?${new URLSearchParams(given)}`;
}

const server: AuditSource = {
  export: (format, tenant) => signedInApi().send('GET', auditPath('export', { format, tenant })),
  publicKey: async () => text(await apiClient(serverUrl()).send('GET', '/api/v1/audit/public-key')),
};

/** The embedded log is opened for reading only, so a server may be running on it. */
async function openStore(): Promise<Pick<Ports, 'log' | 'rootSecret' | 'close'>> {
  const settings = loadSettings();
  if (readMode(settings) === 'cluster')
    return (await import('@bpms/cluster')).openClusterLog({ settings, logger: createLogger(settings) });
  const { dataFiles, openSqliteLog } = await import('@bpms/embedded');
  const files = dataFiles(readDataDir(settings));
  const rootSecret = await readFile(files.rootSecret);
  const log = await openSqliteLog(files.log, { readOnly: true });
  return { log, rootSecret, close: () => log.close() };
}

/** Runs the task on the gateway's audit log or, if `direct`, on the store's. */
export async function withSource<T>(
  direct: boolean | undefined,
  task: (source: AuditSource) => Promise<T>,
): Promise<T> {
  if (!direct) return task(server);
  const { log, rootSecret, close } = await openStore();
  const chain = createChain({ log, keys: createKeys(rootSecret) });
  return task({
    publicKey: async () => chain.publicKeyPem,
    async export(format, tenant = DEFAULT_TENANT) {
      const streams = ['audit', 'checkpoint'].map((category) => log.read(streamName(category, tenant), { limit: 1 }));
      if ((await Promise.all(streams)).flat().length === 0)
        throw new ConfigurationError(`The store has no audit log of ${tenant}.`);
      return format === 'csv' ? exportCsv(log, tenant, {}) : exportText(await chain.evidence(tenant));
    },
  }).finally(close);
}
