import {
  deriveId,
  ifErased,
  limit,
  readContent,
  requireAuthorities,
  writeContent,
  type Caller,
  type EventLog,
  type Origin,
  type Platform,
} from '@bpms/kernel';
import type { Work } from '@bpms/work';
import type { OperationStarted, StartOperation } from './kinds.ts';
import {
  decideCancel,
  inputStream,
  operationStream,
  requireMayCancel,
  statusOf,
  streamOf,
  visibleTo,
  type Operation,
  type OperationEvent,
  type Request,
} from './operation.ts';
import { problem } from './problems.ts';

export const POLL_INTERVAL_MS = 500;
const EVENTS_PER_READ = 50;

export type OperationWork = Work<Operation | undefined, OperationEvent>;
type Context = Parameters<StartOperation<unknown>>[1];

export interface OperationStore {
  start(request: Omit<Request, 'id' | 'credential'>, input: unknown, context: Context): Promise<OperationStarted>;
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
    const page = await log.read<Extract<OperationEvent, { type: Type }>>(streamOf(operation), {
      from,
      limit: EVENTS_PER_READ,
    });
    for (const { event } of page) if (event.type === type) yield event;
    if (page.length < EVENTS_PER_READ) return;
  }
}

export function readInput<Input>(log: EventLog, { credential, id }: Operation): Promise<Input> {
  return readContent(log, inputStream(credential.tenant, id));
}

export function createStore({ log, settings }: Platform, work: OperationWork, retentionMs: number): OperationStore {
  const maxQueued = limit(settings, 'queued-operations-per-tenant', 1000);
  // The id comes from the command, and the decisions recognise a repeat, so the appends carry no command id.
  const repeatable = (origin: Origin): Origin => ({ ...origin, commandId: undefined });

  async function load(caller: Caller, id: string): Promise<Operation> {
    const operation = await work.load(operationStream(caller.tenant, id)).catch(ifErased(() => undefined));
    return visibleTo(caller, operation, retentionMs);
  }

  return {
    load,

    async start(request, input, { caller, origin, touch }) {
      requireAuthorities(caller, request.authorities);
      const id = deriveId(origin.commandId, 'operation');
      const stream = operationStream(caller.tenant, id);
      if ((await work.backlog(caller.tenant)) >= maxQueued && !(await work.load(stream))) {
        const detail = `${maxQueued} operations of this tenant are waiting already.`;
        throw problem('operation.queue-full', detail, { retryAfterSeconds: 10 });
      }

      const credential = { ...caller.credential, durable: true };
      const scheduled = origin.surface === 'system' || undefined;
      let operation = await work.execute(stream, repeatable(origin), (state) =>
        state ? [] : [{ type: 'OperationStarted', ...request, id, credential, scheduled }],
      );
      if (!operation?.inputStored) {
        await writeContent(log, inputStream(caller.tenant, id), origin, input);
        operation = await work.execute(stream, repeatable(origin), () => [{ type: 'OperationInputStored' }]);
      }
      touch?.(id);
      return { operationId: id, status: operation ? statusOf(operation) : 'working', pollInterval: POLL_INTERVAL_MS };
    },

    async cancel(id, { caller, origin }) {
      const visible = (state: Operation | undefined): Operation => visibleTo(caller, state, retentionMs);
      const operation = await load(caller, id);
      requireMayCancel(caller, operation);
      const stream = streamOf(operation);
      return visible(await work.execute(stream, repeatable(origin), (state) => decideCancel(visible(state))));
    },
  };
}
