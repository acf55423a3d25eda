import type { Connect, Protocol } from '../provider.ts';

/** An SDK is loaded when it is first used. */
export const PROTOCOLS: Record<Protocol, () => Promise<{ connect: Connect }>> = {
  anthropic: () => import('./anthropic.ts'),
  'chat-completions': () => import('./chat-completions.ts'),
  responses: () => import('./responses.ts'),
  gemini: () => import('./gemini.ts'),
  ollama: () => import('./ollama.ts'),
};
