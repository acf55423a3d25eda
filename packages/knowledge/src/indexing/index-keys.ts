import { randomUUID } from 'node:crypto';
import { INDEX_FORMAT } from '../search/index-format.ts';

export const INDEX_BLOBS = 'knowledge/';

export const newIndexKey = (tenant: string): string =>
  `${INDEX_BLOBS}${tenant}/${INDEX_FORMAT}_${Date.now()}_${randomUUID()}.sqlite`;

export function parseIndexKey(key: string): { tenant: string; format: number; storedAt: number } {
  const [, tenant = '', name = ''] = key.split('/');
  const [format = 0, storedAt = 0] = name.split('_').map(Number);
  return { tenant, format, storedAt };
}

export const isCurrentFormat = (key: string): boolean => parseIndexKey(key).format === INDEX_FORMAT;
