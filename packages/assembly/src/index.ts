export { assemble } from './assemble.ts';
export { startFeatures, type Assembly } from './assembly.ts';
