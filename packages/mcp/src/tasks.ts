import type { OperationReport } from '@bpms/operations';
import { ProtocolErrorCode } from '@modelcontextprotocol/server';
import { TasksExtension, type Task } from '@modelcontextprotocol/server/ext/tasks';
import type { Connection, McpParts } from './connection.ts';
import { loggedProblem, protocolError, toolResult } from './results.ts';

function taskOf(operation: OperationReport, retentionMs: number): Task {
  const { operationId, status, progress, createdAt, updatedAt, endedAt, pollInterval } = operation;
  return {
    taskId: operationId,
    status,
    statusMessage:
      progress.total === undefined ? `${progress.done} done` : `${progress.done} of ${progress.total} done`,
    createdAt,
    lastUpdatedAt: updatedAt,
    // A task's life counts from its creation, and an operation's from its end.
    ttlMs: endedAt ? Date.parse(endedAt) - Date.parse(createdAt) + retentionMs : null,
    pollIntervalMs: pollInterval,
  };
}

/** Operations as MCP tasks. Each method is a call of an operation tool, with that tool's checks and audit record. */
export function operationTasks(
  { logger, operationRetentionMs, resultBytes }: McpParts,
  { call }: Connection,
): TasksExtension {
  async function ask(tool: string, operationId: unknown): Promise<OperationReport | undefined> {
    try {
      return (await call(tool, { operationId })) as OperationReport;
    } catch (error) {
      const problem = loggedProblem(error, logger);
      if (problem.status === 404 || problem.code === 'core.validation-failed') return undefined;
      throw protocolError(problem);
    }
  }

  return new TasksExtension({
    // The operation has started, so nothing that could fail stands between it and its id reaching the client.
    async create({ context, pollIntervalMs }) {
      const now = new Date().toISOString();
      const taskId = String(context?.operationId);
      return { taskId, status: 'working', createdAt: now, lastUpdatedAt: now, ttlMs: null, pollIntervalMs };
    },
    async get(taskId) {
      const operation = await ask('operation_get', taskId);
      if (!operation) return undefined;
      const task = taskOf(operation, operationRetentionMs);
      const { status, error } = operation;
      if (status === 'completed') return { ...task, status, result: await toolResult(operation, resultBytes) };
      if (status !== 'failed') return { ...task, status };
      const message = error?.detail ?? 'The operation failed.';
      return { ...task, status, error: { code: ProtocolErrorCode.InternalError, message, data: error } };
    },
    // An operation never waits for input, and the protocol has answers that nothing awaits ignored.
    update: async (taskId) => !!(await ask('operation_get', taskId)),
    cancel: async (taskId) => !!(await ask('operation_cancel', taskId)),
  });
}
