import { toolResultBytes } from '@bpms/agent';
import { duration, limit, type Settings } from '@bpms/kernel';
import type { RunSize } from './decide.ts';

export interface Limits {
  perRunner: number;
  perTenant: number;
  queued: number;
  feeds: number;
  promptCharacters: number;
  size: RunSize;
  /** These hold for each prompt. */
  steps: number;
  toolCalls: number;
  tokens: number;
  timeMs: number;
  toolResultBytes: number;
}

export function readLimits(settings: Settings): Limits {
  return {
    perRunner: limit(settings, 'concurrent-runs-per-runner', 200),
    perTenant: limit(settings, 'concurrent-runs-per-tenant', 20),
    queued: limit(settings, 'queued-runs-per-tenant', 10_000),
    feeds: limit(settings, 'run-feeds-per-user', 1000),
    promptCharacters: limit(settings, 'run-prompt-characters', 200_000),
    size: {
      prompts: limit(settings, 'prompts-per-run', 100),
      characters: limit(settings, 'run-history-characters', 4_000_000),
    },
    steps: limit(settings, 'run-steps', 50),
    toolCalls: limit(settings, 'run-tool-calls', 200),
    tokens: limit(settings, 'run-tokens', 2_000_000),
    timeMs: settings.file('limits.run-time', duration.prefault('30m')),
    toolResultBytes: toolResultBytes(settings),
  };
}
