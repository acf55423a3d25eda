import { coreProblem } from '@bpms/kernel';
import type { ByteSource, Columns, OpenTable, ReadOptions } from './table.ts';

export function openTable<const C extends Columns>(_source: ByteSource, _options: ReadOptions<C>): Promise<OpenTable<C>> {
  return Promise.reject(coreProblem('core.unavailable', 'This build reads no spreadsheets.'));
}
