import type { Caller, Problem, Recorded } from '@bpms/kernel';
import type { Remarks } from '../history.ts';
import { problem } from '../problems.ts';

/** A role's task has no assignee until one of its members claims it. */
export interface Assignment {
  assigneeId: string | null;
  roleId: string | null;
}

export interface TaskDetails {
  title: string;
  description?: string;
  dueDate?: string;
  filingId?: string;
  filingNumber?: string;
}

export type TaskEvent = Remarks &
  (
    | { type: 'TaskCreated'; details: TaskDetails; to: Assignment; createdBy: string; createdOn: string }
    | { type: 'TaskClaimed'; assigneeId: string }
    | { type: 'TaskReassigned'; to: Assignment }
    | { type: 'TaskCompleted' }
    | { type: 'TaskClosed' }
    | { type: 'TaskReopened' }
  );

export const TASK_STATUSES = ['open', 'completed', 'closed'] as const;

export interface Task extends TaskDetails, Assignment {
  status: (typeof TASK_STATUSES)[number];
  createdBy: string;
  createdAt: number;
  /** The command that completed or closed it. */
  endedBy?: string;
}

export function evolveTask(task: Task | undefined, event: TaskEvent, { meta }: Recorded): Task | undefined {
  if (event.type === 'TaskCreated') {
    return { ...event.details, ...event.to, status: 'open', createdBy: event.createdBy, createdAt: meta.time };
  }
  if (!task) return undefined;
  switch (event.type) {
    case 'TaskClaimed':
      return { ...task, assigneeId: event.assigneeId };
    case 'TaskReassigned':
      return { ...task, ...event.to };
    case 'TaskCompleted':
      return { ...task, status: 'completed', endedBy: meta.commandId };
    case 'TaskClosed':
      return { ...task, status: 'closed', endedBy: meta.commandId };
    case 'TaskReopened':
      return { ...task, status: 'open', endedBy: undefined };
  }
}

export const MANAGE_TASKS = 'tasks.manage';

export const managesTasks = (caller: Caller): boolean => caller.authorities.has(MANAGE_TASKS);

const inTray = ({ assigneeId, roleId }: Assignment, caller: Caller): boolean =>
  assigneeId ? assigneeId === caller.userId : roleId !== null && caller.roleIds.includes(roleId);

export const taskNotFound = (): Problem => problem('task.not-found', 'No task has this id.');

/** Another's task gets the same answer as a missing one. */
export function visibleTask(task: Task | undefined, caller: Caller): Task {
  if (task && (managesTasks(caller) || task.createdBy === caller.userId || inTray(task, caller))) return task;
  throw taskNotFound();
}

export function requireOpenTask({ status }: Task): void {
  if (status !== 'open') throw problem('task.ended', `This task is ${status}.`);
}

function requireOwn(task: Task, caller: Caller): void {
  if (!managesTasks(caller) && !inTray(task, caller)) throw problem('task.not-yours', 'This task is for someone else.');
}

export function decideClaim(task: Task, caller: Caller): TaskEvent {
  requireOpenTask(task);
  if (task.assigneeId) throw problem('task.claimed', 'This task already has an assignee.');
  requireOwn(task, caller);
  return { type: 'TaskClaimed', assigneeId: caller.userId };
}

/** Completing a role's task claims it, so that it shows who did the work. */
export function decideComplete(task: Task, caller: Caller): TaskEvent[] {
  requireOpenTask(task);
  requireOwn(task, caller);
  return [...(task.assigneeId ? [] : [decideClaim(task, caller)]), { type: 'TaskCompleted' }];
}

export function decideReassign(task: Task, to: Assignment): TaskEvent {
  requireOpenTask(task);
  return { type: 'TaskReassigned', to };
}

export function decideClose(task: Task): TaskEvent {
  requireOpenTask(task);
  return { type: 'TaskClosed' };
}

/** With `closedBy`, it undoes that command only, and leaves a later ending alone. */
export function decideReopen({ status, endedBy }: Task, closedBy?: string): TaskEvent {
  if (status === 'open') throw problem('task.open', 'This task is open.');
  if (closedBy && endedBy !== closedBy) {
    throw problem('task.closed-again', `This task has been reopened and ${status} since.`);
  }
  return { type: 'TaskReopened' };
}
