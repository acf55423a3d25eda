import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { Location } from '../git/location.ts';

/** Names a repository, however its address is spelt. Git hosts ignore letter case, and git adds `.git` by itself. */
export function placeOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const host = url?.host.replace(/^www\.|\.(?=:|$)/g, '') ?? '';
  const path = posix.normalize(url ? unescape(url.pathname) : address).toLowerCase();
  const parts = path.split('/').filter((part) => part && part !== '.git');
  return [host, ...parts].join('/').replace(/(\.git)+$/, '');
}

/** A folder's links are followed, which its address alone does not show. */
export const placeAt = (location: Location): string =>
  placeOf(location.type === 'local' ? location.path : location.url);
