export { createFilings, type FilingsNeeds } from './feature.ts';
