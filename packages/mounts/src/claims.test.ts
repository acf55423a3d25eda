import { randomBytes, randomUUID } from 'node:crypto';
import { silentLogger, temporaryPorts } from '@bpms/embedded/testing';
import { callClaims } from './claims.ts';

it('has stored the outcome by the time it answers, so that a repeat after a crash gets the same', async () => {
  const ports = await temporaryPorts();
  const stored = [];
  const log = {
    ...ports.log,
    async append(stream, revision, events) {
      const last = await ports.log.append(stream, revision, events);
      stored.push(events[0].event.type);
      return last;
    },
  };
  const key = randomBytes(32);
  const once = callClaims({ log, logger: silentLogger }, { personKey: async () => key }, { timeoutMs: 1000 });
  const context = { caller: { tenant: 't', userId: 'u' }, origin: { tenant: 't', commandId: randomUUID() } };
  try {
    expect(await once(context, async () => ({ result: 'paid' }))).toEqual({ result: 'paid' });
    expect(stored).toEqual(['MountCallClaimed', 'MountCallEnded']);
    expect(await once(context, async () => ({ result: 'paid again' }))).toEqual({ result: 'paid' });
  } finally {
    await ports.close();
  }
});
