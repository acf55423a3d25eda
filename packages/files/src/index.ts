export type { Upload, Uploads } from './uploads.ts';
