export { fillWithSampleData, type CallTool, type SampleData, type SampleOptions } from './fill.ts';
