import { limit, type Settings } from '@bpms/kernel';

export interface TableLimits {
  uploadBytes: number;
  rows: number;
  cellCharacters: number;
  unpackedBytes: number;
}

export function tableLimits(settings: Settings): TableLimits {
  return {
    uploadBytes: limit(settings, 'upload-bytes', 100 * 2 ** 20),
    rows: limit(settings, 'import-rows', 1_000_000),
    cellCharacters: limit(settings, 'import-cell-characters', 100_000),
    unpackedBytes: limit(settings, 'import-unpacked-bytes', 2 ** 30),
  };
}
