import {
  deriveId,
  isProblem,
  limit,
  requireAuthorities,
  type Caller,
  type EventLog,
  type Origin,
  type Platform,
  type ToolContext,
} from '@bpms/kernel';
import type { Work } from '@bpms/work';
import type { OperationStarted } from './kinds.ts';
import {
  decideCancel,
  operationStream,
  statusOf,
  streamOf,
  visibleTo,
  type Operation,
  type OperationEvent,
  type Request,
} from './operation.ts';
import { problem } from './problems.ts';

export const POLL_INTERVAL_MS = 500;
/** Even when every character is escaped, a part fits into one append. */
const PART_CHARACTERS = 150_000;
const EVENTS_PER_READ = 50;

export type OperationWork = Work<Operation | undefined, OperationEvent>;
type Context = Pick<ToolContext, 'caller' | 'origin'>;

export interface OperationStore {
  start(request: Omit<Request, 'id' | 'credential' | 'parts'>, input: unknown, context: Context): Promise<OperationStarted>;
  /** Rejects with `operation.not-found` unless the caller may read it. */
  load(caller: Caller, id: string): Promise<Operation>;
  cancel(id: string, context: Context): Promise<Operation>;
}

/** The operation's events of one type, read a few at a time. */
export async function* eventsOf<Type extends OperationEvent['type']>(
  log: EventLog,
  operation: Operation,
  type: Type,
): AsyncGenerator<Extract<OperationEvent, { type: Type }>, void> {
  for (let from = 0; ; from += EVENTS_PER_READ) {
    const page = await log.read<Extract<OperationEvent, { type: Type }>>(streamOf(operation), { from, limit: EVENTS_PER_READ });
    for (const { event } of page) if (event.type === type) yield event;
    if (page.length < EVENTS_PER_READ) return;
  }
}

export async function readInput(log: EventLog, operation: Operation): Promise<unknown> {
  const parts: string[] = [];
  for await (const { text } of eventsOf(log, operation, 'OperationInputStored')) {
    if (parts.push(text) === operation.parts) break;
  }
  return JSON.parse(parts.join(''));
}

export function createStore({ settings }: Platform, work: OperationWork, retentionMs: number): OperationStore {
  const maxQueued = limit(settings, 'queued-operations-per-tenant', 1000);
  // The id comes from the command, and the decisions recognise a repeat, so the appends carry no command id.
  const repeatable = (origin: Origin): Origin => ({ ...origin, commandId: undefined });

  async function load(caller: Caller, id: string): Promise<Operation> {
    const operation = await work.load(operationStream(caller.tenant, id)).catch((error: unknown) => {
      if (!isProblem(error, 'core.stream-erased')) throw error;
    });
    return visibleTo(caller, operation ?? undefined, retentionMs);
  }

  return {
    load,

    async start(request, input, { caller, origin }) {
      requireAuthorities(caller, request.authorities);
      const id = deriveId(origin.commandId, 'operation');
      const stream = operationStream(caller.tenant, id);
      if ((await work.backlog(caller.tenant)) >= maxQueued && !(await work.load(stream))) {
        const detail = `${maxQueued} operations of this tenant are waiting already.`;
        throw problem('operation.queue-full', detail, { retryAfterSeconds: 10 });
      }

      const json = JSON.stringify(input ?? null);
      const parts = Math.ceil(json.length / PART_CHARACTERS);
      const credential = { ...caller.credential, durable: true };
      let operation: Operation | undefined;
      for (let part = 0; part < parts; part++) {
        const text = json.slice(part * PART_CHARACTERS, (part + 1) * PART_CHARACTERS);
        const stored: OperationEvent = { type: 'OperationInputStored', text };
        operation = await work.execute(stream, repeatable(origin), (state) => {
          if (!state) return [{ type: 'OperationStarted', ...request, id, credential, parts }, stored];
          return state.storedParts === part && part < state.parts && !state.ended ? [stored] : [];
        });
      }
      return { operationId: id, status: operation ? statusOf(operation) : 'working', pollInterval: POLL_INTERVAL_MS };
    },

    async cancel(id, { caller, origin }) {
      const visible = (state: Operation | undefined): Operation => visibleTo(caller, state, retentionMs);
      const stream = streamOf(await load(caller, id));
      return visible(await work.execute(stream, repeatable(origin), (state) => decideCancel(visible(state))));
    },
  };
}
