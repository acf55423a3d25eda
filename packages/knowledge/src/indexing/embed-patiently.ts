import { isProblem, pause, startOf } from '@bpms/kernel';
import type { Embedder } from '@bpms/models';
import { MAX_CHUNK_CHARACTERS } from '../chunking/chunk.ts';

/** Ollama cuts a text that is too long for its model. llama.cpp refuses it, with the status of any other failure. */
const LENGTHS = [2 * MAX_CHUNK_CHARACTERS, 2 * MAX_CHUNK_CHARACTERS, 1200, 400];
const WAITS_MS = [1000, 2000, 5000, 15_000, 30_000, 60_000];

/** Hours of embedding should not be lost to a rate limit, a passing failure or one long text. */
export async function embedPatiently(
  embedder: Embedder,
  texts: string[],
  signal: AbortSignal,
): Promise<Float32Array[]> {
  const waits = [...WAITS_MS];
  for (let failures = 0; ;) {
    try {
      return await embedder.embed(
        texts.map((text) => startOf(text, LENGTHS[failures]!)),
        signal,
        'operation',
      );
    } catch (error) {
      signal.throwIfAborted();
      if (isProblem(error, 'governance.budget-spent')) throw error;
      if (!isProblem(error, 'agent.provider-busy')) {
        if (++failures === LENGTHS.length) throw error;
      } else if (waits.length > 0) await pause(waits.shift()!, signal);
      else throw error;
    }
  }
}
