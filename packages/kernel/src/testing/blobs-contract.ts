import { randomBytes } from 'node:crypto';
import { buffer, text } from 'node:stream/consumers';
import type { Blobs } from '../ports/blobs.ts';
import { collect, uniqueName } from './support.ts';
import { HOUR_MS } from '../time.ts';

export function blobsContract(open: () => Blobs | Promise<Blobs>): void {
  let blobs: Blobs;
  let folder: string;
  beforeAll(async () => void (blobs = await open()));
  beforeEach(() => void (folder = `${uniqueName()}/`));

  const put = (name: string, content: string, expiresAt?: number) =>
    blobs.put(folder + name, Buffer.from(content), { expiresAt });
  const read = (name: string) => blobs.get(folder + name).then((blob) => blob && text(blob.content));
  const names = async (prefix = '') =>
    (await collect(blobs.list(folder + prefix))).map(({ key }) => key.slice(folder.length)).sort();

  it.each([0, 1, 700_000])('returns %d streamed bytes unchanged, with their size and expiry', async (size) => {
    const bytes = randomBytes(size);
    const info = { key: `${folder}file`, size, expiresAt: Date.now() + HOUR_MS };
    async function* source() {
      for (let start = 0; start < size; start += 100_000) yield bytes.subarray(start, start + 100_000);
    }
    expect(await blobs.put(info.key, source(), { expiresAt: info.expiresAt })).toEqual(info);
    const { content, ...stored } = (await blobs.get(info.key))!;
    expect([stored, bytes.equals(await buffer(content))]).toEqual([info, true]);
    expect(await collect(blobs.list(folder))).toEqual([info]);
  });

  it('keeps apart keys that differ in case, or of which one starts the other', async () => {
    const keys = ['A', 'a', 'a.b', 'a/b', 'a/b/C_-1', 'ab/c', 'axb/c'];
    for (const key of keys) await put(key, key);
    expect(await Promise.all(keys.map(read))).toEqual(keys);
    expect([await names(), await names('a/'), await names('a.b/')]).toEqual([keys, ['a/b', 'a/b/C_-1'], []]);
    expect((await collect(blobs.list(''))).filter(({ key }) => key.startsWith(folder))).toHaveLength(keys.length);
  });

  it('shows the old content until all of the new is stored', async () => {
    await put('file', 'old', Date.now() + HOUR_MS);
    let meanwhile;
    async function* source() {
      yield Buffer.from('new ');
      meanwhile = await read('file');
      yield Buffer.from('text');
    }
    await blobs.put(`${folder}file`, source());
    expect([meanwhile, await read('file')]).toEqual(['old', 'new text']);
    expect(await collect(blobs.list(folder))).toEqual([{ key: `${folder}file`, size: 8 }]);
  });

  it('passes on the failure of a source, and keeps nothing of it', async () => {
    await put('existing', 'old');
    async function* failing() {
      yield randomBytes(300_000);
      throw new Error('The upload broke off.');
    }
    for (const name of ['existing', 'new']) {
      await expect(blobs.put(folder + name, failing())).rejects.toThrow('The upload broke off.');
    }
    expect([await read('existing'), await read('new'), await names()]).toEqual(['old', undefined, ['existing']]);
  });

  it('deletes one blob, and lets a missing one pass', async () => {
    for (const name of ['a', 'a/b']) await put(name, name);
    for (const name of ['a', 'a', 'never/there']) await blobs.delete(folder + name);
    expect([await read('a'), await names()]).toEqual([undefined, ['a/b']]);
  });

  it('treats an expired blob as missing, and sweeps no other', async () => {
    await put('expired', 'x', Date.now() - 1000);
    await put('later', 'x', Date.now() + HOUR_MS);
    await put('lasting', 'x');
    expect([await read('expired'), await names()]).toEqual([undefined, ['lasting', 'later']]);
    await blobs.sweep();
    expect(await Promise.all(['expired', 'later', 'lasting'].map(read))).toEqual([undefined, 'x', 'x']);
  });
}
