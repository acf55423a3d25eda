import { connect } from '@bpms/kernel/threads';
import { parentPort } from 'node:worker_threads';
import { buildIndex, type BuildHost, type BuildRequest, type BuiltIndex } from './build-index.ts';

export type Builder = { build(request: BuildRequest): Promise<BuiltIndex | undefined> };

const builder: Builder = { build: (request) => buildIndex(request, host) };
const host = connect<BuildHost>(parentPort!, builder);
