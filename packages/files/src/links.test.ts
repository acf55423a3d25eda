import { randomBytes } from 'node:crypto';
import { createKeys } from '@bpms/kernel';
import { createLinks } from './links.ts';

const credential = { kind: 'session', tenant: 'a', userId: 'ana', id: 's', issuedAt: 0 };
const caller = { credential, authorities: new Set(['things.read']) };
const keys = createKeys(randomBytes(32));

async function use({ lifetimeMs = 60_000, authorities = ['things.read'], openedAs = 'file_download' }) {
  const records = [];
  const audit = { record: async ({ tenant, code }) => void records.push({ tenant, code }) };
  const core = { keys, audit, access: { resolve: async () => caller }, publicUrl: 'http://127.0.0.1' };
  const links = (tool) => createLinks(core, { tool, path: '/x', lifetimeMs });
  const token = new URL(links('file_download').issue(credential, 'grant', authorities).url).searchParams.get('token');
  return {
    records,
    opened: await links(openedAs)
      .open(token)
      .catch(({ status }) => status),
  };
}

it('opens to its grant and its caller', async () => {
  expect(await use({})).toEqual({ opened: { caller, grant: 'grant' }, records: [] });
});

it.each([
  ['has expired', { lifetimeMs: 0 }, 410, 'a', 'file.link-expired'],
  ['needs an authority that is gone', { authorities: ['things.manage'] }, 403, 'a', 'core.authority-required'],
  ['was issued for another use', { openedAs: 'file_upload' }, 403, '_installation', 'file.link-invalid'],
])('refuses a link that %s, on the record', async (_title, options, status, tenant, code) => {
  expect(await use(options)).toEqual({ opened: status, records: [{ tenant, code }] });
});
