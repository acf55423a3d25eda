import { awaitsConfirmation, toProblem, type ConfirmationRequired, type Problem } from '@bpms/kernel';
import type { ToolResult } from './loop.ts';
import { fittedResult, pageReader, refusalResult } from './tool-results.ts';
import type { ResolvedRequest } from './toolbox.ts';

/** What came of a model's request, and the result that tells the model. */
export interface CallOutcome {
  result: ToolResult;
  approval?: ConfirmationRequired;
  refusal?: Problem;
}

/** Answers a request of the model. `call` takes it through the pipeline, which refuses and records broken arguments. */
export async function answerRequest(
  resolved: ResolvedRequest,
  maxBytes: number,
  call: (tool: string, input: object | undefined) => Promise<unknown>,
): Promise<CallOutcome> {
  if ('found' in resolved) return { result: await fittedResult(resolved.found, maxBytes) };
  const { name, input, tool } = resolved;
  try {
    const output = await call(name, input);
    const approval = awaitsConfirmation(output) ? output : undefined;
    return { result: await fittedResult(output, maxBytes, pageReader(tool, input, call)), approval };
  } catch (error) {
    const refusal = toProblem(error);
    return { result: refusalResult(refusal), refusal };
  }
}
