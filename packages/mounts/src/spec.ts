import { auditable, BEHAVIORS, duration, limit, secret, DEFAULT_TENANT, type Settings } from '@bpms/kernel';
import { z } from 'zod';
import { isReservedHeader } from './http.ts';

export const MAX_TOOLS = 5000;
export const MAX_DESCRIPTION_CHARS = 1000;

export const mountName = auditable(
  z.string().regex(/^[a-zA-Z][a-zA-Z0-9_-]{0,23}$/, 'Expected a letter, then up to 23 letters, digits, _ or -'),
);
export const upstreamName = z.string().min(1).max(256);

const declaration = z.strictObject({
  authorities: z
    .array(auditable(z.string().regex(/^[\w-]{1,40}(\.[\w-]{1,40}){1,3}$/, 'Expected a name such as bank.read')))
    .max(10)
    .optional(),
  behavior: z.enum(BEHAVIORS).optional(),
  description: z.string().trim().min(1).max(MAX_DESCRIPTION_CHARS).optional().describe("Replaces the upstream's own."),
});

const webUrl = z.url({ protocol: /^https?$/ }).max(2000);

/** What the configuration file and `mount_set` have in common. */
export const specFields = {
  type: z.enum(['mcp', 'openapi']),
  url: webUrl.describe('The MCP endpoint, or the base of the paths of an OpenAPI service.'),
  document: webUrl.optional().describe('Where the OpenAPI document is. By default openapi.json under url.'),
  auth: z.enum(['none', 'shared', 'per-user', 'signed']).optional().describe('By default shared if there is a secret.'),
  header: z
    .string()
    .regex(/^[A-Za-z0-9-]{1,64}$/, 'Expected the name of a header')
    .refine((name) => !isReservedHeader(name), 'This header cannot carry a credential')
    .optional()
    .describe('Carries the bare secret. By default Authorization carries it, as Bearer or, with a username, Basic.'),
  tools: z.record(upstreamName, declaration.nullable()).default({}).describe("By the upstream's name of each tool."),
};

export const credentialFields = {
  secret: secret(
    z
      .string()
      .trim()
      .regex(/^[ -~]{1,8000}$/, 'Expected one line of ASCII'),
  ),
  username: z
    .string()
    .regex(/^[ -9;-~\xA0-\uFFFF]{1,200}$/, 'Expected one line without a colon')
    .optional(),
};
export type UpstreamCredential = z.output<z.ZodObject<typeof credentialFields>>;

export interface Spec extends z.output<z.ZodObject<typeof specFields>> {
  auth: NonNullable<z.output<typeof specFields.auth>>;
  documentText?: string;
}

/** A mount in the operator's file. Only such a mount may reach a private address or read a local document. */
export interface ConfiguredMount {
  name: string;
  tenant: string;
  spec: Spec;
  allowPrivate: boolean;
  documentFile?: string;
  credential?: UpstreamCredential;
}

const fileEntry = z
  .strictObject({
    ...specFields,
    tenant: z.string().default(DEFAULT_TENANT),
    'allow-private': z.boolean().default(false),
    'document-file': z.string().optional(),
    'secret-env': z.string().optional(),
    username: credentialFields.username,
  })
  .refine((entry) => entry.auth !== 'shared' || entry['secret-env'], 'auth: shared needs secret-env');

export function configuredMounts(settings: Settings): ConfiguredMount[] {
  return Object.entries(settings.file('mounts', z.record(mountName, fileEntry).default({}))).map(([name, entry]) => {
    const { tenant, username, 'allow-private': allowPrivate, 'document-file': documentFile, ...rest } = entry;
    const { 'secret-env': variable, ...spec } = rest;
    const credential = variable ? { secret: settings.env(variable, credentialFields.secret), username } : undefined;
    const auth = spec.auth ?? (credential ? 'shared' : 'none');
    return { name, tenant, spec: { ...spec, auth }, allowPrivate, documentFile, credential };
  });
}

export interface Declared extends z.output<typeof declaration> {
  authorities: string[];
  behavior: (typeof BEHAVIORS)[number];
}

/** The tools that have both authorities and a behavior. No other is ever offered. */
export function declaredTools({ tools }: Spec): Map<string, Declared> {
  return new Map(
    Object.entries(tools).filter((entry): entry is [string, Declared] => {
      const { authorities, behavior } = entry[1] ?? {};
      return !!authorities?.length && !!behavior;
    }),
  );
}

export const authoritiesOf = (spec: Spec): string[] => [
  ...new Set([...declaredTools(spec).values()].flatMap(({ authorities }) => authorities)),
];

export interface Limits {
  timeoutMs: number;
  checkIntervalMs: number;
  perTenant: number;
  callsPerMount: number;
  callsPerTenant: number;
  resultBytes: number;
  documentBytes: number;
}

export const readLimits = (settings: Settings): Limits => ({
  timeoutMs: settings.file('limits.mount-timeout', duration.prefault('30s')),
  checkIntervalMs: settings.file('limits.mount-check-interval', duration.prefault('10s')),
  perTenant: limit(settings, 'mounts-per-tenant', 20),
  callsPerMount: limit(settings, 'concurrent-calls-per-mount', 64),
  callsPerTenant: limit(settings, 'concurrent-mounted-calls-per-tenant', 256),
  resultBytes: limit(settings, 'mount-result-bytes', 4_000_000),
  documentBytes: limit(settings, 'mount-document-bytes', 16_000_000),
});
