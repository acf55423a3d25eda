export { createErasure } from './erasure.ts';
