import { readFileSync } from 'node:fs';
import { ConfigurationError, readMasterKey, type Settings } from '@bpms/kernel';
import type { KafkaConfig, SASLOptions } from 'kafkajs';
import { z } from 'zod';

export interface ClusterSettings {
  /** Leads the names of streams, topics and groups, and names the database. */
  prefix: string;
  masterKey: Buffer;
  eventStoreUrl: string;
  mongodbUrl: string;
  kafka: Pick<KafkaConfig, 'brokers' | 'ssl' | 'sasl'>;
  partitions: number;
}

const text = z.string().optional();
const fileContent = z
  .string()
  .transform((path, context) => {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      context.addIssue('Expected the path of a readable file');
      return z.NEVER;
    }
  })
  .optional();
const brokers = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .pipe(z.array(z.string().regex(/^[\w.-]+:\d+$/, 'Expected host:port, separated by commas')).min(1));

function readKafkaTls(settings: Settings): KafkaConfig['ssl'] {
  const ca = settings.env('BPMS_KAFKA_CA_FILE', fileContent);
  const cert = settings.env('BPMS_KAFKA_CERT_FILE', fileContent);
  const key = settings.env('BPMS_KAFKA_KEY_FILE', fileContent);
  if (!cert !== !key)
    throw new ConfigurationError('Set both BPMS_KAFKA_CERT_FILE and BPMS_KAFKA_KEY_FILE, or neither.');
  return settings.env('BPMS_KAFKA_TLS', z.stringbool().default(Boolean(ca ?? cert))) && { ca, cert, key };
}

function readKafkaSasl(settings: Settings): KafkaConfig['sasl'] {
  const username = settings.env('BPMS_KAFKA_USERNAME', text);
  const password = settings.env('BPMS_KAFKA_PASSWORD', text);
  const mechanism = settings.env(
    'BPMS_KAFKA_SASL_MECHANISM',
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(['plain', 'scram-sha-256', 'scram-sha-512']))
      .default('scram-sha-512'),
  );
  if (username && password) return { mechanism, username, password } as SASLOptions;
  if (username ?? password) {
    throw new ConfigurationError('Set both BPMS_KAFKA_USERNAME and BPMS_KAFKA_PASSWORD, or neither.');
  }
  return undefined;
}

export function readClusterSettings(settings: Settings): ClusterSettings {
  const masterKey = readMasterKey(settings);
  if (!masterKey) {
    throw new ConfigurationError(
      'A cluster needs BPMS_AGENT_ENCRYPTION_KEY, which seals the keys that its replicas share. Make one with: openssl rand -base64 32',
    );
  }
  return {
    masterKey,
    prefix: settings.env(
      'BPMS_CLUSTER_PREFIX',
      z
        .string()
        .regex(/^[a-z][a-z0-9-]{0,39}$/, 'Expected up to 40 lower-case letters, digits and -, starting with a letter')
        .default('bpms'),
    ),
    eventStoreUrl: settings.env(
      'BPMS_EVENTSTORE_URL',
      z.string().regex(/^esdb(\+discover)?:\/\//, 'Expected an esdb:// or esdb+discover:// connection string'),
    ),
    mongodbUrl: settings.env(
      'BPMS_MONGODB_URL',
      z.string().regex(/^mongodb(\+srv)?:\/\//, 'Expected a mongodb:// or mongodb+srv:// connection string'),
    ),
    kafka: {
      brokers: settings.env('BPMS_KAFKA_BROKERS', brokers),
      ssl: readKafkaTls(settings),
      sasl: readKafkaSasl(settings),
    },
    partitions: settings.env('BPMS_KAFKA_PARTITIONS', z.coerce.number().int().min(1).max(1000).default(12)),
  };
}
