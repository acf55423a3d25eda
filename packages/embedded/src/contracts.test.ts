import { blobsContract, busContract, eventLogContract, readStoreContract } from '@bpms/kernel/testing';
import { temporaryPorts } from './testing/index.ts';

let ports;
beforeAll(async () => (ports = await temporaryPorts()));
afterAll(() => ports.close());

describe('the SQLite event log', () => eventLogContract(() => ports.log));
describe('the in-process bus', () => busContract(() => ports.bus));
describe('the SQLite read store', () => readStoreContract(() => ports.readStore));
describe('blobs in files', () => blobsContract(() => ports.blobs));
