import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { messagesPath } from '../support/client.ts';
import { memoryMb, percentile } from './suite.ts';

export interface Target {
  url: string;
  pids: number[];
  token?: string;
}

/** Clients that each send one turn after another, until the count or the time is used up. */
export interface Load extends Target {
  concurrency: number;
  count?: number;
  seconds?: number;
  /** The milliseconds over which the clients start. */
  ramp?: number;
  tool?: boolean;
  chunks?: number;
  delay?: number;
  /** One for each client. By default every turn starts a conversation. */
  conversations?: string[];
}

export interface Measured {
  errors: number;
  turnsPerSecond: number;
  cpuMsPerTurn: number;
  firstTextP50: number;
  firstTextP99: number;
  peakStreams: number;
  peakRssMiB: number;
}

/** A mock model and a load generator that checks its answers. */
export interface Rig {
  modelUrl: string;
  load(load: Load): Promise<Measured>;
  startPeer?(): Promise<Target & { stop(): Promise<unknown> }>;
  stop(): unknown;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
/** User and system time of all threads, which Linux counts in hundredths of a second. */
export const cpuMs = (pids: number[]) =>
  10 *
  sum(
    pids.flatMap((pid) =>
      readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number),
    ),
  );

async function load(options: Load): Promise<Measured> {
  const {
    url,
    pids,
    token,
    concurrency,
    count = Infinity,
    seconds = 5,
    ramp = 0,
    tool,
    chunks = 50,
    delay = 0,
  } = options;
  const pool = new Pool(url);
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = JSON.stringify({ text: JSON.stringify({ tool, chunks, delay }) });
  const firstTexts: number[] = [];
  let [started, errors, streams, peakStreams, peakMb] = [0, 0, 0, 0, 0];
  const sampleMemory = () => (peakMb = Math.max(peakMb, sum(pids.map((pid) => memoryMb(pid)))));

  async function turn(conversation: string) {
    const sentAt = performance.now();
    let [received, firstText] = ['', 0];
    for await (const part of (await pool.request({ method: 'POST', path: messagesPath(conversation), headers, body }))
      .body) {
      received += part;
      if (firstText || !received.includes('event:message')) continue;
      firstText = performance.now() - sentAt;
      peakStreams = Math.max(peakStreams, ++streams);
    }
    if (firstText) streams--;
    if (received.endsWith('event:done\ndata:{}\n\n') && received.split('word ').length === chunks + 1)
      firstTexts.push(firstText);
    else errors++;
  }

  const sampler = setInterval(sampleMemory, 100);
  const [start, cpuBefore] = [performance.now(), cpuMs(pids)];
  await Promise.all(
    Array.from({ length: concurrency }, async (_, client) => {
      await sleep((ramp * client) / concurrency);
      while (started++ < count && performance.now() < start + seconds * 1000) {
        await turn(options.conversations?.[client] ?? randomUUID()).catch(() => errors++);
      }
    }),
  );
  const elapsed = performance.now() - start;
  clearInterval(sampler);
  await pool.close();
  return {
    errors,
    peakStreams,
    turnsPerSecond: (1000 * firstTexts.length) / elapsed,
    cpuMsPerTurn: (cpuMs(pids) - cpuBefore) / firstTexts.length,
    firstTextP50: percentile(firstTexts, 0.5),
    firstTextP99: percentile(firstTexts, 0.99),
    peakRssMiB: (sampleMemory() * 1e6) / 2 ** 20,
  };
}

export async function ownRig(): Promise<Rig> {
  const model = fork(new URL('mock-model.ts', import.meta.url));
  const [port] = await once(model, 'message');
  return { modelUrl: `http://127.0.0.1:${port}/v1`, load, stop: () => model.kill() };
}

/** The peer benchmark's own model and load generator, with its LangGraph server, from an installed copy of it. */
export async function peerRig(folder: string): Promise<Rig> {
  const [{ load }, { start, contenders }] = await Promise.all(
    ['load.mjs', 'servers.mjs'].map((file) => import(join(folder, file))),
  );
  const model = await start('model', ['model.mjs']);
  const modelUrl = `${model.url}/v1`;
  return {
    modelUrl,
    load,
    stop: model.stop,
    startPeer: () => start('langgraph', contenders.langgraph.args, { modelUrl }),
  };
}
