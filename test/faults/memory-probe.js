// Loaded into the product by the soak. On SIGUSR2 it collects garbage, and prints what the process still holds.
import { fstatSync, readdirSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

function isSocket(descriptor) {
  try {
    return fstatSync(Number(descriptor)).isSocket();
  } catch {
    return false;
  }
}

if (isMainThread) {
  process.on('SIGUSR2', () => {
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    const descriptors = readdirSync('/dev/fd');
    const sockets = descriptors.filter(isSocket).length;
    const sample = {
      heap: (heapUsed + external) / 2 ** 20,
      rss: rss / 2 ** 20,
      sockets,
      files: descriptors.length - sockets,
    };
    console.log(`probe ${JSON.stringify(sample)}`);
  });
}
