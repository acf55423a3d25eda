import { once } from 'node:events';
import { open, writeFile, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { ConfigurationError, isProblem, MAX_APPEND_BYTES, pause, Problem, type ProblemBody } from '@bpms/kernel';
import { auditPath } from './audit-source.ts';
import { printOutcome } from './follow-operation.ts';
import { signedInApi } from './saved-session.ts';

const RECONNECT_MS = 1000;
const REPLAYED = '{"replay":true,';

type Options = Partial<Record<'tenant' | 'from' | 'to' | 'since' | 'until' | 'topic', string>>;

export async function tail({ tenant, from }: Options): Promise<void> {
  const api = signedInApi();
  for (let seen: string | undefined; ; await pause(RECONNECT_MS)) {
    const headers = { 'last-event-id': seen };
    try {
      for await (const { event, id, data } of api.events(
        'GET',
        auditPath('tail', { tenant, from }),
        undefined,
        headers,
      )) {
        if (event === 'error') throw new Problem(data as ProblemBody);
        seen = id;
        if (event === 'record' && !process.stdout.write(`${JSON.stringify(data)}\n`))
          await once(process.stdout, 'drain');
      }
    } catch (error) {
      if (seen === undefined || (isProblem(error) && error.status < 500)) throw error;
    }
  }
}

/** Cuts off a last line that is not whole, and gives the record of the one before. */
async function lastReplayed(file: FileHandle, path: string): Promise<{ sequence: number; tenant: string } | undefined> {
  const { size } = await file.stat();
  const start = Math.max(0, size - 2 * MAX_APPEND_BYTES);
  const { buffer } = await file.read(Buffer.alloc(size - start), 0, size - start, start);
  const whole = buffer.lastIndexOf('\n') + 1;
  const last = buffer.toString('utf8', 0, whole).split('\n').at(-2);
  if (!REPLAYED.startsWith((last ?? buffer.toString()).slice(0, REPLAYED.length)) || last === '')
    throw new ConfigurationError(`${path} holds something other than a replay. Name another file.`);
  await file.truncate(start + whole);
  return last === undefined ? undefined : (JSON.parse(last) as { sequence: number; tenant: string });
}

export async function replay(path: string | undefined, { topic, ...range }: Options): Promise<void> {
  const api = signedInApi();
  if (topic) {
    if (path) throw new ConfigurationError('Replay to a file or to a topic, not both.');
    const [from, to] = [range.from, range.to].map((sequence) => sequence && Number(sequence));
    return printOutcome(api, await api.tool('audit_replay_to_topic', { ...range, topic, from, to }));
  }
  if (!path) return pipeline(await api.send('GET', auditPath('replay', range)), process.stdout, { end: false });

  const file = await open(path, 'a+', 0o600);
  try {
    const last = await lastReplayed(file, path);
    const tenant = range.tenant ?? (await api.json<{ tenant: string }>('GET', '/api/v1/account')).tenant;
    if (last && last.tenant !== tenant)
      throw new ConfigurationError(`${path} holds a replay of the tenant ${last.tenant}.`);
    const from = last ? Math.max(last.sequence + 1, Number(range.from ?? 0)) : range.from;
    await writeFile(file, await api.send('GET', auditPath('replay', { ...range, from })));
    await file.sync();
  } finally {
    await file.close();
  }
}
