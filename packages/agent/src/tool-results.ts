import { isRecord, limit, type Problem, type Settings, type Tool } from '@bpms/kernel';
import type { ToolResult } from './loop.ts';

const NOTICE_BYTES = 200;

/** With the credential gone or agents switched off, nothing more is done, and nothing more goes to the model. */
export function endsTheLoop({ code }: Problem): boolean {
  return code === 'core.authentication-required' || code === 'governance.agents-off';
}

export const toolResultBytes = (settings: Settings): number => limit(settings, 'tool-result-bytes', 32_000);

export function refusalResult(problem: Problem): ToolResult {
  return { text: JSON.stringify({ error: problem }), isError: true };
}

export type ReadPage = (limit: number) => Promise<unknown>;

/** Repeats a call with another page size, if the tool reads pages. */
export function pageReader(
  tool: Tool | undefined,
  input: object | undefined,
  call: (tool: string, input: object) => Promise<unknown>,
): ReadPage | undefined {
  if (tool?.behavior !== 'read-only' || !tool.schemas.input.properties?.limit) return undefined;
  return (limit) => call(tool.name, { ...input, limit });
}

/**
 * An output within the size that a model is given. A page that is too long is read again with fewer items, through
 * `readPage`, so that its cursor still leads to the rest.
 */
export async function fittedResult(output: unknown, maxBytes: number, readPage?: ReadPage): Promise<ToolResult> {
  const text = JSON.stringify(output);
  const bytes = Buffer.byteLength(text);
  if (bytes <= maxBytes) return { text, isError: false };

  const count = isRecord(output) && Array.isArray(output.items) ? output.items.length : 0;
  if (readPage && count > 1) {
    const fewer = Math.max(1, Math.floor((0.8 * count * maxBytes) / bytes));
    const notice = 'The page was cut to fit. Pass nextCursor as cursor for the rest.';
    return fittedResult({ notice, ...((await readPage(fewer)) as object) }, maxBytes, readPage);
  }
  const kept = Buffer.from(text).toString('utf8', 0, Math.max(0, maxBytes - NOTICE_BYTES));
  return { text: `${kept}\n[Cut: the result has ${bytes} bytes. Ask for less.]`, isError: false };
}
