import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openCluster } from '@bpms/cluster';
import { silentLogger } from '@bpms/embedded/testing';
import { startKafka, startMongodb } from '@bpms/infra';
import { createSettings } from '@bpms/kernel';
import { ServerCredentials } from '@grpc/grpc-js';
import { MongoClient } from 'mongodb';
import { until } from '../support/wait.ts';
import { temporaryDouble } from './support/ports.ts';
import { newInstallation } from './support/stores.ts';

// Starts a Kafka and a MongoDB of its own with the launcher, and needs openssl.
const folder = mkdtempSync(join(tmpdir(), 'bpms-tls-'));
const [cert, key, both] = ['cert.pem', 'key.pem', 'both.pem'].map((name) => join(folder, name));
let kafka, mongodb, double, env;

beforeAll(async () => {
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1,DNS:localhost'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', cert, ...subject], {
    stdio: 'ignore',
  });
  writeFileSync(both, readFileSync(key, 'utf8') + readFileSync(cert, 'utf8'));
  [kafka, mongodb, double] = await Promise.all([
    startKafka({
      'listener.security.protocol.map': 'CLIENT:SASL_SSL,CONTROLLER:PLAINTEXT',
      'sasl.enabled.mechanisms': 'PLAIN',
      'sasl.mechanism.inter.broker.protocol': 'PLAIN',
      'listener.name.client.plain.sasl.jaas.config':
        'org.apache.kafka.common.security.plain.PlainLoginModule required username="bpms" password="kafka-secret" user_bpms="kafka-secret";',
      'listener.name.client.ssl.client.auth': 'required',
      'ssl.keystore.type': 'PEM',
      'ssl.keystore.location': both,
      'ssl.truststore.type': 'PEM',
      'ssl.truststore.location': cert,
    }),
    startMongodb([
      '--auth',
      '--tlsMode=requireTLS',
      `--tlsCertificateKeyFile=${both}`,
      `--tlsCAFile=${cert}`,
      '--tlsAllowConnectionsWithoutCertificates',
    ]),
    temporaryDouble({
      credentials: ServerCredentials.createSsl(null, [
        { private_key: readFileSync(key), cert_chain: readFileSync(cert) },
      ]),
    }),
  ]);
  const mongodbUrl = `${mongodb.address}/?tls=true&tlsCAFile=${cert}`;
  const createUser = (url: string, user: object) => {
    const client = new MongoClient(url);
    return client
      .db('admin')
      .command(user)
      .finally(() => client.close());
  };
  await createUser(mongodbUrl, { createUser: 'root', pwd: 'root-secret', roles: ['root'] });
  await createUser(mongodbUrl.replace('//', '//root:root-secret@'), {
    createUser: 'bpms',
    pwd: 'mongo-secret',
    roles: [{ role: 'readWrite', db: 'secured' }],
  });
  env = {
    ...newInstallation(`esdb://bpms:log-secret@localhost:${double.port}?tlsCAFile=${cert}`),
    BPMS_CLUSTER_PREFIX: 'secured',
    BPMS_MONGODB_URL: mongodbUrl.replace('//', '//bpms:mongo-secret@'),
    BPMS_KAFKA_BROKERS: kafka.address,
    BPMS_KAFKA_CA_FILE: cert,
    BPMS_KAFKA_CERT_FILE: cert,
    BPMS_KAFKA_KEY_FILE: key,
    BPMS_KAFKA_SASL_MECHANISM: 'PLAIN',
    BPMS_KAFKA_USERNAME: 'bpms',
    BPMS_KAFKA_PASSWORD: 'kafka-secret',
  };
}, 300_000);

afterAll(async () => {
  await Promise.all([kafka?.stop(), mongodb?.stop(), double?.stop()]);
  rmSync(folder, { recursive: true });
});

const open = (changes = {}) => openCluster({ settings: createSettings({ ...env, ...changes }), logger: silentLogger });

it('uses all three stores over TLS, with an account on each', async () => {
  const ports = await open();
  const received = [];
  await ports.bus.consume('secured', { concurrency: 1 }, async (message) => void received.push(message));
  await ports.bus.send('secured', { text: 'hello' });
  await until(() => received.length > 0);
  await ports.check();
  await ports.close();
  expect([received, [...double.authorizations]]).toEqual([[{ text: 'hello' }], [`Basic ${btoa('bpms:log-secret')}`]]);
});

it.each([
  ['Kafka', () => ({ BPMS_KAFKA_PASSWORD: 'wrong' })],
  ['Kafka', () => ({ BPMS_KAFKA_CA_FILE: '' })],
  ['MongoDB', () => ({ BPMS_MONGODB_URL: env.BPMS_MONGODB_URL.replace('mongo-secret', 'wrong') })],
  ['EventStoreDB', () => ({ BPMS_EVENTSTORE_URL: env.BPMS_EVENTSTORE_URL.split('?')[0] })],
])('names %s when its password is wrong or its certificate is not trusted (%#)', async (store, changes) => {
  await expect(open(changes())).rejects.toThrow(store);
});
