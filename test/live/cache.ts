import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = process.env.BPMS_LIVE_CACHE ?? join(homedir(), '.cache', 'bpms-live');
