import { personalBlobs } from '@bpms/files';
import {
  requireAuthorities,
  streamName,
  type Caller,
  type Credential,
  type EventMeta,
  type ProblemBody,
} from '@bpms/kernel';
import type { OperationStatus, PlainResult } from './kinds.ts';
import { problem } from './problems.ts';

export const CATEGORY = 'operation';
export const MANAGE = 'operations.manage';
export const LISTED_FAILURES = 100;

export interface Failure {
  /** Its place among the items, from 0. A retry keeps it. */
  index: number;
  row: number;
  item: string;
  code: string;
  detail: string;
}

export interface Request {
  id: string;
  kind: string;
  credential: Credential;
  authorities: string[];
  dryRun?: boolean;
  /** A timer started it, so its owner hears of it only if it fails. */
  scheduled?: boolean;
  /** The operation whose failed items it runs, and the first of that line, from which its command ids derive. */
  retry?: { of: string; root: string };
}

export interface Ending {
  status: Exclude<OperationStatus, 'working'>;
  result?: PlainResult;
  error?: ProblemBody;
  fileName?: string;
}

/** The operation is recorded before its input, so a crash leaves no input that retention and erasure cannot find. */
export type OperationEvent =
  | ({ type: 'OperationStarted' } & Request)
  | { type: 'OperationInputStored' }
  | { type: 'OperationBegan' }
  | { type: 'OperationProgressed'; done: number; total?: number; checkpoint?: unknown }
  | { type: 'OperationItemsStaged'; key: string; total: number }
  | { type: 'OperationBatchDone'; done: number; failed: Failure[] }
  | { type: 'OperationCancelRequested' }
  | ({ type: 'OperationEnded' } & Ending)
  | { type: 'OperationAnnounced' };

export interface Operation extends Request {
  createdAt: number;
  updatedAt: number;
  inputStored?: boolean;
  began?: boolean;
  done: number;
  total?: number;
  checkpoint?: unknown;
  /** The blob of a bulk operation's items. */
  itemsKey?: string;
  failedCount: number;
  firstFailures: Failure[];
  cancelRequested?: boolean;
  ended?: Ending & { at: number };
  announced?: boolean;
}

export const operationStream = (tenant: string, id: string): string => streamName(CATEGORY, tenant, id);
export const inputStream = (tenant: string, id: string): string => streamName('input', tenant, id);
export const streamOf = ({ credential, id }: Request): string => operationStream(credential.tenant, id);
export const blobsOf = ({ credential, id }: Request): string =>
  `${personalBlobs(credential.tenant, credential.userId)}operations/${id}/`;
export const resultKey = (operation: Request): string => `${blobsOf(operation)}result`;
export const statusOf = ({ ended }: Operation): OperationStatus => ended?.status ?? 'working';

export function evolve(
  before: Operation | undefined,
  event: OperationEvent,
  { time }: EventMeta,
): Operation | undefined {
  if (event.type === 'OperationStarted') {
    const { type, ...request } = event;
    return { ...request, createdAt: time, updatedAt: time, done: 0, failedCount: 0, firstFailures: [] };
  }
  if (!before) return undefined;
  const operation = { ...before, updatedAt: time };
  switch (event.type) {
    case 'OperationInputStored':
      return { ...operation, inputStored: true };
    case 'OperationBegan':
      return { ...operation, began: true };
    case 'OperationProgressed': {
      const { done, total = operation.total, checkpoint = operation.checkpoint } = event;
      return { ...operation, done, total, checkpoint };
    }
    case 'OperationItemsStaged':
      return { ...operation, itemsKey: event.key, done: 0, total: event.total };
    case 'OperationBatchDone': {
      const firstFailures = [...operation.firstFailures, ...event.failed].slice(0, LISTED_FAILURES);
      return {
        ...operation,
        done: event.done,
        failedCount: operation.failedCount + event.failed.length,
        firstFailures,
      };
    }
    case 'OperationCancelRequested':
      return { ...operation, cancelRequested: true };
    case 'OperationEnded': {
      const { type, ...ending } = event;
      return { ...operation, ended: { ...ending, at: time } };
    }
    case 'OperationAnnounced':
      return { ...before, announced: true };
  }
}

/** A stranger gets the same answer as for a missing operation, so ids reveal nothing. */
export function visibleTo(caller: Caller, operation: Operation | undefined, retentionMs: number): Operation {
  const allowed = operation?.credential.userId === caller.userId || caller.authorities.has(MANAGE);
  const expired = (operation?.ended?.at ?? Infinity) + retentionMs <= Date.now();
  if (!operation || !allowed || expired) throw problem('operation.not-found', 'No operation has this id.');
  return operation;
}

/** A token acts within its own authorities, so a narrow one cannot stop what its user started with wider ones. */
export function requireMayCancel(caller: Caller, { credential, authorities }: Operation): void {
  const isOtherToken = caller.credential.kind.endsWith('-token') && caller.credential.id !== credential.id;
  if (isOtherToken && !caller.authorities.has(MANAGE)) requireAuthorities(caller, authorities);
}

/** One that no worker has begun ends at once, however long the queue before it is. */
export function decideCancel({ ended, began, cancelRequested }: Operation): OperationEvent[] {
  if (ended || cancelRequested) return [];
  return [began ? { type: 'OperationCancelRequested' } : { type: 'OperationEnded', status: 'cancelled' }];
}
