import { pino, type Logger } from 'pino';
import { z } from 'zod';
import { isProblem } from './problem.ts';
import type { Settings } from './settings.ts';

/** What a library's error carries may quote a prompt or a key, so only our own and unforeseen errors keep their text. */
function describeError(error: unknown, withText = true): unknown {
  if (typeof error !== 'object' || error === null) return undefined;
  if (isProblem(error)) {
    return { code: error.code, detail: error.message, cause: describeError(error.cause, error.status === 500) };
  }
  const { name, code, message, stack } = error as NodeJS.ErrnoException;
  const frames = stack?.split('\n').filter((line) => line.startsWith('    at '));
  return { name, code, message: withText && name !== 'SyntaxError' ? message : undefined, stack: frames?.join('\n') };
}

/** JSON lines on standard error. */
export function createLogger(settings: Settings): Logger {
  const level = settings.env('BPMS_LOG_LEVEL', z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'));
  return pino({ level, serializers: { err: (error: unknown) => describeError(error) } }, process.stderr);
}
