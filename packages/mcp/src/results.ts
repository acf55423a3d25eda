import { fittedResult, refusalResult, type ReadPage } from '@bpms/agent';
import { toProblem, type Logger, type Problem } from '@bpms/kernel';
import { ProtocolError, ProtocolErrorCode, type CallToolResult } from '@modelcontextprotocol/server';

/**
 * An output as text within the size that a model is given, and as structured content. A long page is read again with
 * fewer items. Any other long output stays whole in the structured content, which has to fit its schema.
 */
export async function toolResult(output: unknown, maxBytes: number, readPage?: ReadPage): Promise<CallToolResult> {
  let structured = output;
  const { text } = await fittedResult(
    output,
    maxBytes,
    readPage && (async (limit) => (structured = await readPage(limit))),
  );
  return { content: [{ type: 'text', text }], structuredContent: structured as Record<string, unknown> };
}

/** A refusal that the model can read. */
export function errorResult(problem: Problem): CallToolResult {
  return { content: [{ type: 'text', text: refusalResult(problem).text }], isError: true };
}

/** The SDK would send the message of any error to the client, so each becomes a problem first. */
export function loggedProblem(error: unknown, logger: Logger): Problem {
  const problem = toProblem(error);
  if (problem.status === 500) logger.error({ err: problem }, 'An MCP request failed');
  return problem;
}

export function protocolError(problem: Problem): ProtocolError {
  const code = problem.status < 500 ? ProtocolErrorCode.InvalidParams : ProtocolErrorCode.InternalError;
  return new ProtocolError(code, problem.message, problem.toJSON());
}
