export { createConsolePages } from './console-pages.ts';
