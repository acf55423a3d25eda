// A CommonJS library has named exports only through a static import, so the lazy import goes through this file.
export { NodeSDK } from '@opentelemetry/sdk-node';
