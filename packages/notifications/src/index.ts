export type { Notice, Notify } from './notice.ts';
