import ms from 'ms';
import { z } from 'zod';
import { isRecord } from './coerce.ts';
import { ConfigurationError, describeIssues } from './problem.ts';

/** Each part reads its own settings when it is built, so that a bad one stops start-up. */
export interface Settings {
  /** A variable. An empty one counts as unset. */
  env<T>(name: string, schema: z.ZodType<T>): T;
  /** An entry of the configuration file, by its path under `bpms`, such as `limits.json-body-bytes`. */
  file<T>(path: string, schema: z.ZodType<T>): T;
  /** The variables and paths read so far. */
  known(): string[];
  /** Throws if the file has an entry that nothing has read, which is most likely misspelt. */
  rejectUnknown(): void;
}

const DURATION_HELP = 'Expected a time with its unit, such as 500ms, 30s, 5m, 12h or 7d';

/** A time such as `5m`, as milliseconds. Give it a default with `.prefault('5m')`. */
export const duration = z
  .string(DURATION_HELP)
  .regex(/^\d+(\.\d+)? ?(ms|s|m|h|d)$/i, DURATION_HELP)
  .transform((text) => ms(text as ms.StringValue))
  .pipe(z.number().positive(DURATION_HELP));

export function createSettings(env: Readonly<Record<string, string | undefined>>, document: unknown = {}): Settings {
  const known = new Set<string>();

  function parse<T>(name: string, schema: z.ZodType<T>, value: unknown): T {
    known.add(name);
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    if (value === undefined) throw new ConfigurationError(`${name} must be set.`);
    throw new ConfigurationError(`${name} is not valid. ${describeIssues(result.error)}`);
  }

  function check(node: unknown, path: string): void {
    if (known.has(path)) return;
    if (path && ![...known].some((name) => name.startsWith(`${path}.`))) {
      throw new ConfigurationError(`${path} in the configuration file is not a setting.`);
    }
    if (node == null) return;
    if (!isRecord(node)) throw new ConfigurationError(`${path || 'The configuration file'} must hold named settings.`);
    for (const [key, child] of Object.entries(node)) {
      if (key.includes('.'))
        throw new ConfigurationError(`${key} in the configuration file must be nested, one name a level.`);
      check(child, path ? `${path}.${key}` : key);
    }
  }

  return {
    env: (name, schema) => parse(name, schema, env[name]?.trim() || undefined),
    file(path, schema) {
      const name = `bpms.${path}`;
      const value = name.split('.').reduce((node, key) => (isRecord(node) ? node[key] : undefined), document);
      return parse(name, schema, value ?? undefined);
    },
    known: () => [...known],
    rejectUnknown: () => check(document, ''),
  };
}

/** Reads `bpms.limits.<name>`. */
export function limit(settings: Settings, name: string, byDefault: number): number {
  return settings.file(`limits.${name}`, z.int().positive().default(byDefault));
}
