// Loaded into each thread of the product by the soak. On SIGUSR2 they collect garbage, and the process prints what it holds.
import { fstatSync, readdirSync } from 'node:fs';
import { getHeapCodeStatistics } from 'node:v8';
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

const MIB = 2 ** 20;
/** A younger thread is at one piece of work. If it is never ended, the next sample has it. */
const SETTLED_MS = 10_000;

const channel = new BroadcastChannel('memory-probe');
channel.unref();

/** Compiled code is apart: it grows for as long as rare paths are still becoming warm, and ends with the program. */
function measureThread() {
  // Buffers that the first collection frees leave the count with the second.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  const { code_and_metadata_size: compiled, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  return { heap: (heapUsed + external - compiled - bytecode) / MIB, code: (compiled + bytecode) / MIB };
}

function isSocket(descriptor) {
  try {
    return fstatSync(Number(descriptor)).isSocket();
  } catch {
    return false;
  }
}

const sum = (parts, measure) => parts.reduce((all, part) => all + part[measure], 0);

if (isMainThread) {
  const workers = new Map();
  process.on('worker', (worker) => {
    const { threadId } = worker;
    workers.set(threadId, { since: Date.now() });
    worker.once('exit', () => {
      workers.get(threadId).answer?.([]);
      workers.delete(threadId);
    });
  });
  channel.onmessage = ({ data }) => workers.get(data.threadId)?.answer?.(data);

  process.on('SIGUSR2', async () => {
    const settled = [...workers.values()].filter(({ since }) => Date.now() - since > SETTLED_MS);
    const answers = settled.map((worker) => new Promise((resolve) => (worker.answer = resolve)));
    channel.postMessage('measure');
    const threads = (await Promise.all(answers)).flat();
    const main = measureThread();
    const descriptors = readdirSync('/dev/fd');
    const sockets = descriptors.filter(isSocket).length;
    const sample = {
      heap: main.heap,
      threadHeaps: sum(threads, 'heap'),
      code: sum([main, ...threads], 'code'),
      rss: process.memoryUsage.rss() / MIB,
      threads: threads.length,
      sockets,
      files: descriptors.length - sockets,
    };
    console.log(`probe ${JSON.stringify(sample)}`);
  });
} else {
  channel.onmessage = ({ data }) => data === 'measure' && channel.postMessage({ threadId, ...measureThread() });
}
