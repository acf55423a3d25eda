import { base } from '../../jest.config.js';

if (!process.env.BPMS_TEST_EVENTSTORE_URL) {
  throw new Error('Set BPMS_TEST_EVENTSTORE_URL to the server to test, such as esdb://127.0.0.1:2113?tls=false');
}

export default { ...base, testTimeout: 60_000, testMatch: ['<rootDir>/test/eventstore/*.test.ts'] };
