import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { createKeys, createSettings } from '@bpms/kernel';
import { createDownloads } from './downloads.ts';

/** Access, the audit trail and the blob store are stand-ins. */
function download(blob, record) {
  const caller = { tenant: 'a', credential: { tenant: 'a' }, authorities: new Set() };
  const { link, route } = createDownloads({
    settings: createSettings({}),
    keys: createKeys(randomBytes(32)),
    publicUrl: 'http://127.0.0.1',
    access: { resolve: async () => caller },
    audit: { record },
    blobs: { get: async () => blob },
  });
  const { url } = link(caller, { key: 'k', name: 'a.csv', authorities: [] });
  return route.handle({ query: { token: new URL(url).searchParams.get('token') }, req: {} });
}

it('records the download of a file that is gone as failed', async () => {
  const records = [];
  const downloading = download(undefined, async ({ outcome, code }) => records.push([outcome, code]));
  await expect(downloading).rejects.toMatchObject({ code: 'file.not-found' });
  expect(records).toEqual([['failed', 'file.not-found']]);
});

it('sends nothing and closes the file if the record cannot be written', async () => {
  const content = Readable.from(['a']);
  await expect(download({ size: 1, content }, () => Promise.reject(new Error('Full.')))).rejects.toThrow('Full.');
  expect([content.readableDidRead, content.destroyed]).toEqual([false, true]);
});
