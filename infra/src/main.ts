// Keeps Kafka and MongoDB running until interrupted, so that several test runs can share them.
import { startKafka, startMongodb } from './index.ts';

const [kafka, mongodb] = await Promise.all([startKafka(), startMongodb()]);
console.log(`export BPMS_TEST_KAFKA_BROKERS=${kafka.address} BPMS_TEST_MONGODB_URL=${mongodb.address}`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void Promise.all([kafka.stop(), mongodb.stop()]));
