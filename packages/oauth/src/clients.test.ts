import { randomBytes } from 'node:crypto';
import { createKeys } from '@bpms/kernel';
import { createClients } from './clients.ts';

const keys = createKeys(randomBytes(32));
const ADDRESS = 'https://desk.example.com/client.json';
const document = { client_id: ADDRESS, client_name: 'Desk', redirect_uris: ['https://desk.example.com/callback'] };

/** The web is mocked: each read gets the next of these answers. */
const clientsOf = (...answers: Response[]) => createClients({ keys, fetchDocument: async () => answers.shift()! });

it('knows on another gateway the client that one registered, and no altered one', async () => {
  const client = await clientsOf().registerClient({ redirect_uris: ['cursor://oauth/callback'] });
  expect(await clientsOf().getClient(client.client_id)).toEqual(client);
  expect(await clientsOf().getClient(`e${client.client_id}`)).toBeUndefined();
});

it('gives two registrations of the same metadata different secrets', async () => {
  const register = async () => (await clientsOf().registerClient(document)).client_secret;
  expect(await register()).not.toBe(await register());
});

it.each([
  ['no address', []],
  ['a script', ['javascript:alert(1)']],
  ['plain http to another machine', ['http://desk.example.com/callback']],
  ['a fragment', ['https://desk.example.com/callback#part']],
  ['too many addresses', Array(11).fill('https://desk.example.com/')],
  ['too long an address', [`https://desk.example.com/${'x'.repeat(2000)}`]],
])('refuses a registration with %s', (_fault, redirect_uris) => {
  expect(() => clientsOf().registerClient({ redirect_uris })).toThrow(/^redirect_uris/);
});

it('takes a metadata document as a public client, and reads it once', async () => {
  const clients = clientsOf(Response.json({ ...document, client_secret: 'ignored' }));
  const client = {
    ...document,
    grant_types: ['authorization_code'],
    response_types: ['code'],
    token_endpoint_auth_method: 'none',
  };
  expect([await clients.getClient(ADDRESS), await clients.getClient(ADDRESS)]).toEqual([client, client]);
});

it.each([
  [
    'names another address',
    Response.json({ ...document, client_id: 'https://other.example.com/client.json' }),
    /client_id/,
  ],
  ['is not JSON', new Response('<html>'), /not valid/],
  ['is missing', Response.json(document, { status: 404 }), /404/],
])('refuses a document that %s, and reads it again the next time', async (_fault, answer, message) => {
  const clients = clientsOf(answer, Response.json(document));
  await expect(clients.getClient(ADDRESS)).rejects.toThrow(message);
  expect((await clients.getClient(ADDRESS))?.client_name).toBe('Desk');
});
