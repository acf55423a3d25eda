import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort } from '../support/process.ts';
import { CACHE } from './cache.ts';

const run = promisify(execFile);
export /** `BPMS_LIVE_OLLAMA` names the program. Without it, micromamba installs conda-forge's CPU build into the cache. */
async function ollamaProgram() {
  if (process.env.BPMS_LIVE_OLLAMA) return process.env.BPMS_LIVE_OLLAMA;
  const prefix = join(CACHE, 'ollama');
  const program = join(prefix, 'bin', 'ollama');
  if (!existsSync(program))
    await run('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', 'ollama=*=cpu*']);
  return program;
}

/** Downloads the files of a Hugging Face model once, and returns their folder. */
export async function downloadModel(repository, files) {
  const folder = join(CACHE, 'downloads', repository);
  for (const file of files) {
    const path = join(folder, file);
    if (existsSync(path)) continue;
    const response = await fetch(`https://huggingface.co/${repository}/resolve/main/${file}`);
    if (!response.ok) throw new Error(`${repository}/${file} could not be downloaded (${response.status}).`);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(response.body, createWriteStream(`${path}.part`));
    await rename(`${path}.part`, path);
  }
  return folder;
}

/** A real Ollama server of this test's own, on loopback. Its models stay in the cache. */
export async function startOllama(settings = {}) {
  const program = await ollamaProgram();
  const url = `http://127.0.0.1:${await freePort()}`;
  const env = { PATH: process.env.PATH, HOME: CACHE, OLLAMA_HOST: url, OLLAMA_NO_CLOUD: '1', OLLAMA_NOPRUNE: '1' };
  await mkdir(CACHE, { recursive: true });
  // A process group of its own, so that stopping it also stops the runners that it starts.
  const server = spawn(program, ['serve'], { env: { ...env, ...settings }, stdio: 'ignore', detached: true });
  const exited = once(server, 'exit');
  while (!(await fetch(`${url}/api/version`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`Ollama stopped with code ${server.exitCode}.`);
    await sleep(100);
  }

  return {
    url,
    /** Imports a folder of safetensors as `name`, with more lines for its Modelfile. */
    async importModel(name, folder, modelfile = '') {
      const path = join(CACHE, `${name}.Modelfile`);
      await writeFile(path, `FROM ${folder}\n${modelfile}\n`);
      await run(program, ['create', name, '-f', path], { env });
    },
    async stop() {
      process.kill(-server.pid, 'SIGKILL');
      await exited;
    },
  };
}
