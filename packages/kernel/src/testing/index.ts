// Each contract calls `open` once and leaves closing to its caller. The store may hold other data.
export { blobsContract } from './blobs-contract.ts';
export { busContract } from './bus-contract.ts';
export { eventLogContract } from './event-log-contract.ts';
export { readStoreContract } from './read-store-contract.ts';
export { collect, eventually, uniqueName } from './support.ts';
