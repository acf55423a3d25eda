import { randomBytes } from 'node:crypto';
import { createSettings, createVault, readMasterKey } from '@bpms/kernel';
import { temporaryPorts } from './testing/index.ts';

const ports = await temporaryPorts();
afterAll(() => ports.close());
const vaultOf = (masterKey) => createVault(ports.log, masterKey);
const vault = vaultOf(randomBytes(32));

it('gives replicas that start at once the same data key', async () => {
  const key = randomBytes(32);
  const [first, second] = await Promise.all(
    [vaultOf(key), vaultOf(key)].map((replica) => replica.seal('acme', 'secret')),
  );
  expect([first.split('.')[0], await vaultOf(key).open('acme', second)]).toEqual([second.split('.')[0], 'secret']);
});

it('opens what it sealed, and never seals a text the same way twice', async () => {
  const sealed = [await vault.seal('acme', 'sécret'), await vault.seal('acme', 'sécret')];
  expect(sealed[0]).not.toBe(sealed[1]);
  expect(await Promise.all(sealed.map((one) => vault.open('acme', one)))).toEqual(['sécret', 'sécret']);
});

it.each([
  ['in another context', (sealed) => vault.open('globex', sealed)],
  ['with another key', (sealed) => vaultOf(randomBytes(32)).open('acme', sealed)],
  ['with no key', (sealed) => vaultOf(undefined).open('acme', sealed)],
  ['once it is cut short', (sealed) => vault.open('acme', sealed.slice(0, -4))],
])('does not open a secret %s', async (_, open) => {
  await expect(open(await vault.seal('acme', 'secret'))).rejects.toMatchObject({ code: 'vault.cannot-open' });
});

it('seals nothing without a master key', async () => {
  await expect(vaultOf(undefined).seal('acme', 'secret')).rejects.toMatchObject({ code: 'vault.no-master-key' });
});

it('takes only a master key of 32 bytes', () => {
  const read = (key) => readMasterKey(createSettings({ BPMS_AGENT_ENCRYPTION_KEY: key.toString('base64') }));
  expect(read(Buffer.alloc(32, 7))).toEqual(Buffer.alloc(32, 7));
  expect(() => read(Buffer.alloc(31))).toThrow('BPMS_AGENT_ENCRYPTION_KEY is not valid.');
});
