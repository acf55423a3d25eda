import { tsImport } from 'tsx/esm/api';

const containers = {
  async BPMS_TEST_EVENTSTORE_URL({ GenericContainer, Wait }) {
    const container = await new GenericContainer('eventstore/eventstore:24.10')
      .withEnvironment({
        EVENTSTORE_CLUSTER_SIZE: '1',
        EVENTSTORE_INSECURE: 'true',
        EVENTSTORE_RUN_PROJECTIONS: 'None',
        EVENTSTORE_TELEMETRY_OPTOUT: 'true',
      })
      .withExposedPorts(2113)
      .withWaitStrategy(Wait.forHttp('/health/live', 2113).forStatusCode(204))
      .start();
    return {
      address: `esdb://${container.getHost()}:${container.getMappedPort(2113)}?tls=false`,
      stop: () => container.stop(),
    };
  },
  async BPMS_TEST_KAFKA_BROKERS() {
    const { KafkaContainer } = await import('@testcontainers/kafka');
    const container = await new KafkaContainer('confluentinc/cp-kafka:8.0.0').withKraft().start();
    return { address: `${container.getHost()}:${container.getMappedPort(9093)}`, stop: () => container.stop() };
  },
  async BPMS_TEST_MONGODB_URL({ GenericContainer }) {
    const container = await new GenericContainer('mongo:8.0').withExposedPorts(27017).start();
    return {
      address: `mongodb://${container.getHost()}:${container.getMappedPort(27017)}`,
      stop: () => container.stop(),
    };
  },
};

/** Without EventStoreDB, each installation gets a double of its own. */
const native = {
  BPMS_TEST_KAFKA_BROKERS: ({ startKafka }) => startKafka(),
  BPMS_TEST_MONGODB_URL: ({ startMongodb }) => startMongodb(),
};

async function chooseTools() {
  const testcontainers = await import('testcontainers');
  const hasDocker = await testcontainers.getContainerRuntimeClient().then(Boolean, () => false);
  return hasDocker ? [containers, testcontainers] : [native, await tsImport('@bpms/infra', import.meta.url)];
}

/** Starts the stores that no variable names. One that cannot start fails the run. */
export default async function startStores() {
  const [starters, tools] = await chooseTools();
  globalThis.stores = await Promise.all(
    Object.entries(starters)
      .filter(([variable]) => !process.env[variable])
      .map(async ([variable, start]) => {
        const store = await start(tools);
        process.env[variable] = store.address;
        return store;
      }),
  );
  console.error(
    `\nThe event log is ${process.env.BPMS_TEST_EVENTSTORE_URL ? 'EventStoreDB' : 'a double of EventStoreDB'}.`,
  );
}
