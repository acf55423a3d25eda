// A server's use of the log, for tests that need a process of its own. It prints the outcome of each append.
import { once } from 'node:events';
import { envelop, systemOrigin } from '@bpms/kernel';
import { openSqliteLog } from '../log/sqlite-log.ts';

const [file, mode] = process.argv.slice(2);
const started = once(process, 'worker');
const log = await openSqliteLog(file);
if (mode === 'thread-lost') await (await started)[0].terminate();

function append(length: number): Promise<number | string> {
  const event = { type: 'Noted', text: 'x'.repeat(length) };
  return log.append('note-acme', 'any', envelop(systemOrigin('acme'), [event, event])).catch(({ code }) => code);
}

while (mode === 'endless') console.log(await append(100));
console.log(JSON.stringify([...(await Promise.all([append(1), append(500_000), append(1)])), await append(1)]));
await log.close();
