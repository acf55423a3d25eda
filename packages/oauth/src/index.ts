export { createOAuth } from './oauth.ts';
