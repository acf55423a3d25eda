export { createKnowledge } from './feature.ts';
