export { createFiles, type Files } from './files.ts';
export { deleteBlobs, personalBlobs } from './personal-blobs.ts';
export type { Upload, Uploads } from './uploads.ts';
