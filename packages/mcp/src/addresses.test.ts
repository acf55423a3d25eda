import { createSettings } from '@bpms/kernel';
import { readAddresses } from './addresses.ts';

const at = (publicUrl: string, mcp = {}) =>
  readAddresses({ publicUrl, settings: createSettings({}, { bpms: { mcp } }) });

it('names a loopback server as the client spelt it', () => {
  const addresses = at('http://127.0.0.1:8080');
  expect(addresses.baseUrl({ host: 'localhost:8080' })).toBe('http://localhost:8080');
  expect(addresses.isResource('http://localhost:8080/mcp/?readOnly=true')).toBe(true);
  expect(addresses.isResource('http://localhost:9090/mcp')).toBe(false);
});

it('keeps the public URL behind a proxy that rewrites the host', () => {
  const addresses = at('https://bpms.example.com');
  const headers = { host: '127.0.0.1:8080', origin: 'https://bpms.example.com' };
  expect([addresses.refusal(headers), addresses.baseUrl(headers)]).toEqual([undefined, 'https://bpms.example.com']);
  expect(addresses.refusal({ ...headers, origin: 'http://bpms.example.com' })?.code).toBe('mcp.origin-not-allowed');
});

it('stops start-up at a host that is written as a URL', () => {
  expect(() => at('https://bpms.example.com', { 'allowed-hosts': ['https://x.example.com'] })).toThrow(
    'bpms.mcp.allowed-hosts',
  );
});
