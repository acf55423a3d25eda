import { connect } from '@bpms/kernel/threads';
import { parentPort, workerData } from 'node:worker_threads';
import type { Limits } from './limits.ts';
import { localEngine } from './local-engine.ts';

connect(parentPort!, localEngine(workerData as Limits));
