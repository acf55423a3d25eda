import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { distFile, expiringCache, isProblem, keyedQueue, type Problem } from '@bpms/kernel';
import { connect } from '@bpms/kernel/threads';
import { digest, type UpstreamTool } from '../definition.ts';
import { mediaTypeOf, requireSuccess, send, textOf, valueOf, type Answer, type Line } from '../http.ts';
import { problem } from '../problems.ts';
import type { Mount } from '../store.ts';
import type { Upstream } from '../upstream.ts';
import type { Reader } from './openapi.worker.ts';
import { buildRequest, isJsonType } from './request.ts';

const WORKER_MB = 512;
const REMEMBERED = { max: 128_000_000, ttl: 10 * 60_000, updateAgeOnGet: true };

/** A refusal is remembered too, or each call would have the same document read again. */
interface Reading {
  tools: UpstreamTool[] | Problem;
  size: number;
}

async function documentOf({ spec, configured }: Mount, line: Line): Promise<string> {
  if (spec.documentText) return spec.documentText;
  if (configured?.documentFile)
    return readFile(configured.documentFile, 'utf8').catch((cause: unknown) => {
      throw problem('mount.bad-definitions', 'The document-file cannot be read.', { cause });
    });
  const base = new URL(spec.url);
  base.pathname = `${base.pathname.replace(/\/$/, '')}/openapi.json`;
  const url = new URL(spec.document ?? base);
  // The credential is for the service, not for whoever hosts its document.
  const headers = url.origin === base.origin ? line.headers : {};
  const answer = await send({ ...line, headers }, { url, method: 'GET', headers: { accept: '*/*' } });
  requireSuccess(line, answer);
  return textOf(answer);
}

/** Off the main thread, since a large document in YAML takes seconds. */
async function readInWorker(text: string, only: readonly string[] | undefined, deadline: number): Promise<Reading> {
  const resourceLimits = { maxOldGenerationSizeMb: WORKER_MB };
  const worker = new Worker(distFile('openapi.worker.js'), { resourceLimits, execArgv: [] });
  const timer = setTimeout(() => void worker.terminate(), Math.max(1, deadline - Date.now()));
  try {
    return await connect<Reader>(worker, {})('read', text, only);
  } catch (cause) {
    if (isProblem(cause)) return { tools: cause, size: cause.message.length };
    throw problem('mount.bad-definitions', 'The document is too large or too intricate to read.', { cause });
  } finally {
    clearTimeout(timer);
    void worker.terminate();
  }
}

function resultOf(line: Line, answer: Answer): unknown {
  const { essence, type } = mediaTypeOf(answer);
  if (answer.body.length === 0) return null;
  if (isJsonType(essence)) return valueOf(line.scrub(textOf(answer)));
  if (type === 'text' || /(xml|yaml|ndjson)$/.test(essence)) return line.scrub(textOf(answer));
  return `[${answer.body.length} bytes of ${essence}, left out]`;
}

export function openApiUpstream(): Upstream {
  const read = expiringCache<Reading>(REMEMBERED);
  const inTurn = keyedQueue();

  return {
    async tools(mount, line, only) {
      const text = await documentOf(mount, line);
      const key = `${mount.tenant}:${digest(text)}:${digest(JSON.stringify(only ?? null))}`;
      async function readOnce(): Promise<Reading> {
        const reading = read.get(key) ?? (await readInWorker(text, only, line.deadline));
        read.set(key, reading, { size: key.length + reading.size });
        return reading;
      }
      const { tools } = read.get(key) ?? (await inTurn(mount.tenant, readOnce));
      if (isProblem(tools)) throw tools;
      return tools;
    },

    prepare({ mount, line, definition, input, idempotencyKey }) {
      const request = buildRequest(mount.spec.url, definition.operation!, input);
      request.headers['idempotency-key'] = idempotencyKey;
      return Promise.resolve(async () => {
        const answer = await send(line, request);
        requireSuccess(line, answer);
        return { result: resultOf(line, answer) };
      });
    },
  };
}
