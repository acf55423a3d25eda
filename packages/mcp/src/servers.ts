import { pageReader } from '@bpms/agent';
import { awaitsConfirmation, isProblem, type Tool } from '@bpms/kernel';
import { operationStarted } from '@bpms/operations';
import {
  McpServer,
  type CallToolRequest,
  type CallToolResult,
  type ClientCapabilities,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { declaresTasksExtension, type TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import manifest from '../../../package.json' with { type: 'json' };
import type { Connection, McpParts } from './connection.ts';
import { createElicitation } from './elicitation.ts';
import { listTools } from './published-tools.ts';
import { errorResult, loggedProblem, protocolError, toolResult } from './results.ts';
import { operationTasks } from './tasks.ts';

export const SERVER_INFO = { name: 'bpms', version: manifest.version };
const INSTRUCTIONS = [
  'Every tool acts as the user who owns the token, and every call is audited.',
  'A result with the status "confirmation-required" has done nothing yet: give the user its url, then read the outcome with confirmation_get.',
  'A result with an operationId goes on in the background: follow it with operation_get.',
  'To receive a spreadsheet from the user, call file_request_upload.',
].join(' ');

/** Whether a call of the tool may be answered with a prompt or a task, which only a client that declares them gets. */
export const mayNeedProtocol = ({ behavior, output }: Tool, client: ClientCapabilities | undefined): boolean =>
  (behavior === 'destructive' && !!client?.elicitation) || (output === operationStarted && !!client?.extensions);

/** Makes the SDK's server for one request. No tool is registered with it: the pipeline finds and checks each call. */
export function serverFactory(parts: McpParts): (connection: Connection) => McpServer {
  const { tools, logger, resultBytes } = parts;
  const elicitation = createElicitation(parts);

  async function callTool(
    connection: Connection,
    tasks: TasksExtension,
    { name, arguments: input = {} }: CallToolRequest['params'],
    context: ServerContext,
  ): Promise<CallToolResult | InputRequiredResult> {
    const { caller, call } = connection;
    const state = context.mcpReq.requestState<string>();
    const output = await (state ? elicitation.resume(connection, { name, input }, state, context) : call(name, input));
    const tool = await tools.find(caller, name);

    if (tool?.behavior === 'destructive' && awaitsConfirmation(output)) {
      const prompt = !state && (await elicitation.ask(caller, { name, input }, output, context));
      if (prompt) return prompt;
    } else if (tool?.output === operationStarted && declaresTasksExtension(context)) {
      const { operationId, pollInterval } = operationStarted.parse(output);
      return tasks.create(context, { context: { operationId }, pollIntervalMs: pollInterval });
    }
    return toolResult(output, resultBytes, pageReader(tool, input, call));
  }

  return (connection) => {
    const tasks = operationTasks(parts, connection);
    const mcp = new McpServer(SERVER_INFO, { instructions: INSTRUCTIONS, extensions: [tasks] });
    const { server } = mcp;
    server.registerCapabilities({ tools: {} });
    server.setRequestHandler('tools/list', async () => ({
      tools: await listTools(tools, connection).catch((error: unknown) => {
        throw protocolError(loggedProblem(error, logger));
      }),
    }));
    server.setRequestHandler('tools/call', ({ params }, context) =>
      callTool(connection, tasks, params, context).catch((error: unknown) => {
        if (isProblem(error, 'tool.not-found')) throw protocolError(error);
        return errorResult(loggedProblem(error, logger));
      }),
    );
    return mcp;
  };
}
