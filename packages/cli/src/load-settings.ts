import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { ConfigurationError, createSettings, type Settings } from '@bpms/kernel';
import { parse } from 'yaml';

export const envFile = (): string => process.env.BPMS_ENV_FILE || 'bpms.env';

function read<T>(variable: string, path: string, parseText: (text: string) => T): T {
  try {
    return parseText(readFileSync(path, 'utf8'));
  } catch (error) {
    // Only the first line: a parser goes on to quote the file.
    throw new ConfigurationError(`${variable}: ${path} cannot be read. ${(error as Error).message.split('\n')[0]}`);
  }
}

/** The environment, over the env file, with the configuration file that they name. */
export function loadSettings(): Settings {
  const hasFile = process.env.BPMS_ENV_FILE || existsSync(envFile());
  const fromFile = hasFile
    ? read('BPMS_ENV_FILE', envFile(), (text) => parseEnv(text.trimStart()) as Record<string, string>)
    : {};
  // The OpenTelemetry SDK reads its own variables from the environment.
  for (const [name, value] of Object.entries(fromFile)) process.env[name] ||= value;
  const env = { ...process.env };
  return createSettings(env, env.BPMS_CONFIG ? read<unknown>('BPMS_CONFIG', env.BPMS_CONFIG, parse) : {});
}
