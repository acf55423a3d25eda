import { aggregate, type Aggregate, type DomainEvent, type EventLog, type Origin } from '@bpms/kernel';
import type { WorkDefinition } from './definition.ts';

const CACHED_STREAMS = 256;

/** They stand among the item's own events, so a lease fences those, and accepting work takes one append. */
export type WorkEvent =
  /** Ends any lease. Null means that no worker is needed. */
  | { type: 'WorkScheduled'; readyAt: number | null; failed?: true }
  /** The same token again is a renewal. */
  | { type: 'WorkLeased'; token: string; until: number };

export function isWorkEvent(event: DomainEvent): event is WorkEvent {
  return event.type === 'WorkScheduled' || event.type === 'WorkLeased';
}

export interface Tracked<S> {
  item: S;
  /** The revision of the latest work event. */
  revision: number;
  readyAt: number | null;
  lease?: string;
  leasedUntil?: number;
  /** Turns begun since the item's last event. */
  idleTurns: number;
  /** The latest turn has not ended well, or not yet. */
  unsettled: boolean;
  /** `unsettled`, as the latest turn found it. */
  interrupted: boolean;
  /** The trace of the item's latest event, which a turn continues. */
  traceparent?: string;
}

export type Tracking<S, E extends DomainEvent> = Aggregate<Tracked<S>, E | WorkEvent>;

export function track<S, E extends DomainEvent>(log: EventLog, definition: WorkDefinition<S, E>): Tracking<S, E> {
  return aggregate<Tracked<S>, E | WorkEvent>(log, {
    cache: { max: CACHED_STREAMS + definition.concurrency },
    initial: () => ({
      item: definition.initial(),
      revision: -1,
      readyAt: null,
      idleTurns: 0,
      unsettled: false,
      interrupted: false,
    }),
    evolve(state, event, { meta, revision }) {
      if (!isWorkEvent(event)) {
        const item = definition.evolve(state.item, event, meta);
        return { ...state, item, idleTurns: 0, traceparent: meta.traceparent };
      }
      if (event.type === 'WorkScheduled') {
        const unsettled = state.lease ? event.failed === true : state.unsettled;
        return { ...state, revision, readyAt: event.readyAt, lease: undefined, unsettled };
      }
      if (event.token === state.lease) return { ...state, revision, leasedUntil: event.until };
      const { idleTurns, unsettled } = state;
      return {
        ...state,
        revision,
        lease: event.token,
        leasedUntil: event.until,
        idleTurns: idleTurns + 1,
        unsettled: true,
        interrupted: unsettled,
      };
    },
  });
}

/** Work that is due waits behind what was due before it. */
export function schedule(dueAt: number | undefined, notBefore = Date.now()): WorkEvent & { type: 'WorkScheduled' } {
  return { type: 'WorkScheduled', readyAt: dueAt === undefined ? null : Math.max(dueAt, notBefore) };
}

/** The events, followed by a new schedule if they change when the item is due. A lease's holder does that itself. */
export function withSchedule<S, E extends DomainEvent>(
  definition: WorkDefinition<S, E>,
  { item, lease }: Tracked<S>,
  origin: Origin,
  events: readonly E[],
): readonly (E | WorkEvent)[] {
  if (lease || events.length === 0) return events;
  const time = Date.now();
  const after = events.reduce(
    (state, event) => definition.evolve(state, event, { ...origin, v: event.v ?? 1, time }),
    structuredClone(item),
  );
  const dueAt = definition.dueAt(after);
  return dueAt === definition.dueAt(item) ? events : [...events, schedule(dueAt)];
}
