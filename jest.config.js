/** What every suite shares. Suites that need stores of their own extend it from their folder under test/. */
export const base = {
  rootDir: import.meta.dirname,
  testEnvironment: 'node',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2023' } }] },
  modulePathIgnorePatterns: ['<rootDir>/.tools', '<rootDir>/dist'],
};

const suite = (displayName, ...testMatch) => ({ ...base, displayName, testMatch });

export default {
  testTimeout: 60_000,
  maxWorkers: 2,
  workerIdleMemoryLimit: '1GB',
  projects: [
    suite('unit', '<rootDir>/{packages,services,infra}/**/*.test.ts', '!**/*.{shared,cluster,live}.test.ts'),
    suite('journeys', '<rootDir>/test/{journeys,commands,recovery}/**/*.test.ts'),
    suite('shared', '<rootDir>/**/*.shared.test.ts'),
    suite('browser', '<rootDir>/test/browser/**/*.test.ts'),
    suite('proxy', '<rootDir>/test/proxy/**/*.test.ts'),
    suite('install', '<rootDir>/test/install/**/*.test.ts'),
    suite('live', '<rootDir>/**/*.live.test.ts'),
  ],
};
