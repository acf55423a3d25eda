import { randomBytes } from 'node:crypto';
import { createSettings } from './settings.ts';
import { createVault, readMasterKey } from './vault.ts';

const vault = createVault(randomBytes(32));

it('opens what it sealed, and never seals a text the same way twice', async () => {
  const sealed = [await vault.seal('acme', 'sécret'), await vault.seal('acme', 'sécret')];
  expect(sealed[0]).not.toBe(sealed[1]);
  expect(await Promise.all(sealed.map((one) => vault.open('acme', one)))).toEqual(['sécret', 'sécret']);
});

it.each([
  ['in another context', (sealed) => vault.open('globex', sealed)],
  ['with another key', (sealed) => createVault(randomBytes(32)).open('acme', sealed)],
  ['with no key', (sealed) => createVault(undefined).open('acme', sealed)],
  ['once it is cut short', (sealed) => vault.open('acme', sealed.slice(0, -4))],
])('does not open a secret %s', async (_, open) => {
  await expect(open(await vault.seal('acme', 'secret'))).rejects.toMatchObject({ code: 'vault.cannot-open' });
});

it('seals nothing without a master key', async () => {
  await expect(createVault(undefined).seal('acme', 'secret')).rejects.toMatchObject({ code: 'vault.no-master-key' });
});

it('takes only a master key of 32 bytes', () => {
  const read = (key) => readMasterKey(createSettings({ BPMS_AGENT_ENCRYPTION_KEY: key.toString('base64') }));
  expect(read(Buffer.alloc(32, 7))).toEqual(Buffer.alloc(32, 7));
  expect(() => read(Buffer.alloc(31))).toThrow('BPMS_AGENT_ENCRYPTION_KEY is not valid.');
});
