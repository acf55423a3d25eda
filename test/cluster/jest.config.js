import { base } from '../../jest.config.js';

process.env.BPMS_TEST_MODE = 'cluster';

export default {
  ...base,
  testTimeout: 120_000,
  // Each installation is eight processes.
  maxWorkers: 1,
  workerIdleMemoryLimit: '1GB',
  testMatch: ['<rootDir>/test/{cluster,journeys}/**/*.test.ts', '!**/*.{shared,live}.test.ts'],
  globalSetup: '<rootDir>/test/cluster/support/start-stores.js',
  globalTeardown: '<rootDir>/test/cluster/support/stop-stores.js',
};
