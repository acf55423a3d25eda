import { jest } from '@jest/globals';
import { temporaryPorts } from '@bpms/embedded/testing';
import { createKeys, createSettings, INSTALLATION } from '@bpms/kernel';
import { createAuditTrail } from './index.ts';
import { auditStream } from './record.ts';

let ports;
beforeAll(async () => void (ports = await temporaryPorts()));
afterEach(() => jest.restoreAllMocks());
afterAll(() => ports.close());

const bounded = [undefined, undefined, { leftOut: 3 }];
const whole = Array(6).fill(undefined);

it.each([
  ['bounds invalid tokens', { tenant: INSTALLATION, code: 'core.authentication-required' }, bounded],
  ['bounds throttled sign-ins', { tenant: 'one', code: 'core.rate-limited' }, bounded],
  ['keeps every wrong password', { tenant: 'two', code: 'identity.invalid-credentials' }, whole],
  ["keeps each of a user's refusals", { tenant: 'three', code: 'core.rate-limited', credential: { id: 'a' } }, whole],
])('%s', async (_, fields, facts) => {
  const settings = createSettings({}, { bpms: { limits: { 'unknown-caller-records-per-second': 2 } } });
  const trail = createAuditTrail({ ...ports, settings, keys: createKeys(ports.rootSecret) }, async () => undefined);
  const entry = { surface: 'rest', tool: 'session_create', outcome: 'refused', ...fields };
  const now = jest.spyOn(Date, 'now').mockReturnValue(1000);
  await trail.record(...Array(5).fill(entry));
  now.mockReturnValue(2000);
  await trail.record(entry);
  expect((await ports.log.read(auditStream(fields.tenant))).map(({ event }) => event.facts)).toEqual(facts);
});
