import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { ConfigurationError, createSettings } from '@bpms/kernel';
import { PROVIDER_TYPES, readInstallationModel } from '@bpms/models';
import { envFile } from './load-settings.ts';
import { prompting } from './terminal.ts';

function quoted(name: string, value: string): string {
  if (/['\n]/.test(value)) throw new ConfigurationError(`${name} cannot hold a quote or a line break.`);
  return `${name}='${value}'`;
}

/** Asks for a provider and writes it to the env file, which keeps its other lines and any master key that it has. */
export async function init(given: { provider?: string; model?: string; baseUrl?: string }): Promise<void> {
  const chosen = await prompting(async ({ ask }) => {
    const provider = (given.provider ?? (await ask(`Provider (${PROVIDER_TYPES.join(', ')})`))).toLowerCase();
    const isLocal = provider === 'ollama';
    const askUrl = (): Promise<string> =>
      ask(isLocal ? 'URL' : "URL (empty for the provider's own)", {
        byDefault: isLocal ? 'http://127.0.0.1:11434' : '',
      });
    return {
      BPMS_AGENT_PROVIDER: provider,
      BPMS_AGENT_MODEL: given.model ?? (await ask('Model')),
      BPMS_AGENT_BASE_URL: given.baseUrl ?? (given.provider && given.model ? '' : await askUrl()),
      BPMS_AGENT_API_KEY: isLocal ? '' : (await ask('API key', { hidden: true, byDefault: '' })).trim(),
    };
  });
  readInstallationModel(createSettings(chosen));

  const path = envFile();
  const before = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
  // A second master key would lock the tenants out of what the first one sealed.
  const hasKey =
    process.env.BPMS_AGENT_ENCRYPTION_KEY || (parseEnv(before) as Record<string, string>).BPMS_AGENT_ENCRYPTION_KEY;
  const values = hasKey ? chosen : { ...chosen, BPMS_AGENT_ENCRYPTION_KEY: randomBytes(32).toString('base64') };
  const kept = before
    ? before.split(/\r?\n/).filter((line) => !Object.keys(parseEnv(line)).some((name) => name in values))
    : [];
  const added = Object.entries(values).flatMap(([name, value]) => (value ? [quoted(name, value)] : []));
  writeFileSync(`${path}.new`, `${[...kept, ...added].join('\n')}\n`, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
  console.log(
    `Wrote ${path}${hasKey ? '' : ', with a new master key: keep a copy of it'}. "bpms doctor" tries the model, and "bpms start" uses it.`,
  );
}
