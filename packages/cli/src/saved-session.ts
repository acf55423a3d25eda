import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigurationError } from '@bpms/kernel/basics';
import envPaths from 'env-paths';
import { apiClient, type Api } from './api-client.ts';

interface SavedSession {
  url: string;
  token: string;
}

const folder = envPaths('bpms', { suffix: '' }).config;
const file = join(folder, 'session.json');

/** A file that is missing or damaged is no session, so that signing in can replace it. */
function saved(): SavedSession | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as SavedSession;
  } catch {
    return undefined;
  }
}

export function saveSession(session: SavedSession): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(file, JSON.stringify(session), { mode: 0o600 });
}

export function forgetSession(): void {
  rmSync(file, { force: true });
}

export function serverUrl(given?: string): string {
  const url = given || process.env.BPMS_URL || saved()?.url || `http://127.0.0.1:${process.env.BPMS_PORT || 8080}`;
  return url.replace(/\/+$/, '');
}

/** The API with `BPMS_TOKEN`, or with the session of `bpms login`, which goes only to the server that issued it. */
export function signedInApi(): Api {
  const url = serverUrl();
  const session = saved();
  const token = process.env.BPMS_TOKEN || (session?.url === url ? session.token : undefined);
  if (!token) throw new ConfigurationError(`You are not signed in to ${url}. Run "bpms login", or set BPMS_TOKEN.`);
  return apiClient(url, token);
}
