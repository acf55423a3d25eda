export { startKafka } from './kafka.ts';
export { startMongodb } from './mongodb.ts';
export { type Server } from './server-process.ts';
