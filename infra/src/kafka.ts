import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { installKafka } from './install.ts';
import { startServer, type Server } from './server-process.ts';

/** A small heap and the quick compiler alone, since the broker shares its cores with everything it serves. */
const JVM_OPTIONS = [
  '-Xms256m',
  '-Xmx768m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Dorg.slf4j.simpleLogger.logFile=System.out',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

/** One broker in KRaft mode on loopback. `overrides` are broker properties. */
export async function startKafka(overrides: Record<string, string> = {}): Promise<Server> {
  const java = [...JVM_OPTIONS, '-cp', await installKafka()];
  return startServer('kafka', async (folder) => {
    const [port, controllerPort] = [await getPort({ host: '127.0.0.1' }), await getPort({ host: '127.0.0.1' })];
    const properties = {
      'node.id': 1,
      'process.roles': 'broker,controller',
      listeners: `CLIENT://127.0.0.1:${port},CONTROLLER://127.0.0.1:${controllerPort}`,
      'listener.security.protocol.map': 'CLIENT:PLAINTEXT,CONTROLLER:PLAINTEXT',
      'inter.broker.listener.name': 'CLIENT',
      'controller.listener.names': 'CONTROLLER',
      'controller.quorum.voters': `1@127.0.0.1:${controllerPort}`,
      'log.dirs': join(folder, 'data'),
      'log.cleaner.dedupe.buffer.size': 4 * 1024 * 1024,
      'log.index.size.max.bytes': 1024 * 1024,
      'auto.create.topics.enable': false,
      'offsets.topic.replication.factor': 1,
      'offsets.topic.num.partitions': 1,
      'group.initial.rebalance.delay.ms': 0,
      'group.coordinator.append.linger.ms': 0,
      'num.network.threads': 2,
      'num.io.threads': 2,
      // A busy machine must not make the broker fence itself.
      'broker.session.timeout.ms': 120_000,
      ...overrides,
    };
    const file = join(folder, 'server.properties');
    await writeFile(
      file,
      Object.entries(properties).map(([name, value]) => `${name}=${value}\n`),
    );
    const clusterId = randomBytes(16).toString('base64url');
    await execa('java', [...java, 'kafka.tools.StorageTool', 'format', `--cluster-id=${clusterId}`, '--config', file]);
    return {
      address: `127.0.0.1:${port}`,
      command: 'java',
      args: [...java, 'kafka.Kafka', file],
      ready: 'Kafka Server started',
    };
  });
}
