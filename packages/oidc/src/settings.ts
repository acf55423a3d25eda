import { tenantField } from '@bpms/identity';
import { DEFAULT_TENANT, type Settings } from '@bpms/kernel';
import { z } from 'zod';

const text = z.string().min(1);
const oneOrMore = z.union([text.transform((one) => [one]), z.array(text).min(1)]);

const issuerSchema = z
  .strictObject({
    issuer: z.url({ protocol: /^https?$/ }),
    audience: oneOrMore,
    tenant: tenantField.default(DEFAULT_TENANT),
    'subject-claim': text.default('sub'),
    'groups-claim': text.default('groups'),
    roles: z.record(z.string(), oneOrMore).nullish(),
    'allow-private': z.boolean().default(false),
    name: text.optional(),
    'client-id': text.optional(),
    'client-secret-env': text.optional(),
    scopes: text.default('openid email profile'),
  })
  .refine((entry) => entry['allow-private'] || entry.issuer.startsWith('https:'), {
    path: ['issuer'],
    error: 'It must use https, unless allow-private is set',
  });

/** A token must belong to one tenant. */
function namesEachAudienceOnce(entries: z.output<typeof issuerSchema>[]): boolean {
  const pairs = entries.flatMap(({ issuer, audience }) => audience.map((one) => `${issuer} ${one}`));
  return new Set(pairs).size === pairs.length;
}

export type IssuerSettings = z.output<typeof issuerSchema> & { clientSecret?: string };

export function readIssuers(settings: Settings): IssuerSettings[] {
  const schema = z.array(issuerSchema).refine(namesEachAudienceOnce, 'Two entries have the same issuer and audience');
  return settings.file('oidc.issuers', schema.default([])).map((entry) => {
    const variable = entry['client-secret-env'];
    return { ...entry, clientSecret: variable && settings.env(variable, z.string()) };
  });
}
