import type { Ports } from '@bpms/kernel';
import { blobsContract, busContract, eventLogContract, readStoreContract } from '@bpms/kernel/testing';
import { emptyCluster } from './support/ports.ts';

let cluster: Awaited<ReturnType<typeof emptyCluster>>;
let ports: Ports;
beforeAll(async () => {
  cluster = await emptyCluster();
  ports = await cluster.open();
});
afterAll(() => cluster.close());

describe('the event log', () => eventLogContract(() => ports.log));
describe('the bus', () => busContract(() => ports.bus));
describe('the read store', () => readStoreContract(() => ports.readStore));
describe('the blobs', () => blobsContract(() => ports.blobs));
