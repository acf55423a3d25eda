import { detect } from 'chardet';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';

export function decodeText(bytes: Uint8Array): string {
  const encoding = isUtf8(bytes) ? 'utf8' : (detect(bytes) ?? '');
  return iconv.decode(Buffer.from(bytes), iconv.encodingExists(encoding) ? encoding : 'latin1');
}
