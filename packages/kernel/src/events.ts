import { randomUUID } from 'node:crypto';
import { v5 } from 'uuid';
import { currentTraceparent } from './telemetry.ts';

export const SURFACES = ['rest', 'cli', 'mcp', 'agent', 'assistant', 'run', 'operation', 'system'] as const;
export type Surface = (typeof SURFACES)[number];

/** The operator's tenant. */
export const DEFAULT_TENANT = 'default';
/** Stands in for the tenant of what belongs to the whole installation. No tenant can have this id. */
export const INSTALLATION = '_installation';

/** A fact, as plain JSON. A stored shape never changes: a new shape gets a higher `v`, which starts at 1. */
export interface DomainEvent {
  type: string;
  v?: number;
}

/** Who caused an event. It holds no personal data. */
export interface Origin {
  tenant: string;
  surface: Surface;
  actor?: string;
  /** The causation id. An aggregate takes one id once per stream, so leave it out where a job appends repeatedly. */
  commandId?: string;
}

export interface EventMeta extends Origin {
  v: number;
  /** Unix milliseconds. */
  time: number;
  traceparent?: string;
}

export interface Envelope<E extends DomainEvent = DomainEvent> {
  /** A UUID. */
  id: string;
  event: E;
  meta: EventMeta;
}

/** Opaque, but ordered: positions of one log compare with `<` and `>`. */
export type Position = string;
/** Sorts before every position. */
export const LOG_START: Position = '';

export interface Recorded<E extends DomainEvent = DomainEvent> extends Envelope<E> {
  stream: string;
  revision: number;
  position: Position;
}

/** What subscribers see of an erased stream. Its `meta` holds only the tenant, the time and the surface `system`. */
export interface StreamErased extends DomainEvent {
  type: 'StreamErased';
}

export function envelop<E extends DomainEvent>(origin: Origin, events: readonly E[]): Envelope<E>[] {
  const { tenant, surface, actor, commandId } = origin;
  const time = Date.now();
  const traceparent = currentTraceparent();
  return events.map((event) => ({
    id: randomUUID(),
    event,
    meta: { v: event.v ?? 1, time, tenant, surface, actor, commandId, traceparent },
  }));
}

export function systemOrigin(tenant: string): Origin {
  return { tenant, surface: 'system' };
}

/** `category-tenant:id:id`. A category holds no `-`; tenants and ids hold no `:` and no personal data. */
export function streamName(category: string, tenant: string, ...ids: string[]): string {
  return `${category}-${[tenant, ...ids].join(':')}`;
}

export function parseStreamName(stream: string): { category: string; tenant: string; ids: string[] } {
  const dash = stream.indexOf('-');
  const [tenant = '', ...ids] = stream.slice(dash + 1).split(':');
  return { category: stream.slice(0, dash), tenant, ids };
}

const ID_NAMESPACE = Buffer.from('6f1d0c5e9b7a4e21a3c48d52f07b19e6', 'hex');

/** The same parts always give the same UUID, so that a repeated command names the same things. */
export function deriveId(...parts: (string | number)[]): string {
  return v5(Buffer.from(JSON.stringify(parts)), ID_NAMESPACE);
}
