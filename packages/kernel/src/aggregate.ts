import type { LRUCache } from 'lru-cache';
import { batched, keyedQueue } from './batching.ts';
import { envelop, type DomainEvent, type Origin, type Recorded } from './events.ts';
import { expiringCache } from './expiring-cache.ts';
import { pause } from './lifecycle.ts';
import { NO_STREAM, type EventLog } from './ports/event-log.ts';
import { isProblem } from './problem.ts';
import { erasable } from './stream-caches.ts';

const PAGE = 1000;
const ATTEMPTS = 20;
const REMEMBERED_COMMANDS = 10_000;
/** An unused stream stays cached for longer the more it would cost to fold again. */
const IDLE_MS = 60_000;
const IDLE_MS_PER_EVENT = 1000;

export interface Folded<S> {
  state: S;
  revision: number;
  /** The latest command ids that the stream has taken. */
  commands: Set<string>;
}

export interface AggregateDefinition<S, E extends DomainEvent> {
  initial(): S;
  /** Never refuses. It may change the state in place and return it. */
  evolve(state: S, event: E, recorded: Recorded<E>): S;
  /** Keeps folded streams while they are in use, up to `max` of them or of their summed sizes. Every use catches up. */
  cache?: { max: number; sizeOf?(state: S): number };
  /** Lets a cached stream start from a saved fold. `save` is called after each catch-up that found events. */
  snapshots?: {
    load(stream: string): Promise<Folded<S> | undefined>;
    save(stream: string, folded: Folded<S>, last: Recorded<E>): void;
  };
}

export interface Aggregate<S, E extends DomainEvent> {
  /** The state after every append that was acknowledged before this call. */
  load(stream: string): Promise<Folded<S>>;
  /**
   * Decides on the current state and appends the result, deciding again if another writer came first.
   * A command id that the stream has already taken changes nothing. Resolves with the state afterwards.
   */
  execute(stream: string, origin: Origin, decide: (state: S) => readonly E[]): Promise<S>;
}

export function aggregate<S, E extends DomainEvent>(
  log: EventLog,
  definition: AggregateDefinition<S, E>,
): Aggregate<S, E> {
  const { cache, snapshots } = definition;
  const fresh = (): Folded<S> => ({ state: definition.initial(), revision: NO_STREAM, commands: new Set() });
  const inTurn = keyedQueue();

  function apply(folded: Folded<S>, recorded: Recorded<E>): void {
    folded.state = definition.evolve(folded.state, recorded.event, recorded);
    folded.revision = recorded.revision;
    if (recorded.meta.commandId) folded.commands.add(recorded.meta.commandId);
    if (folded.commands.size > REMEMBERED_COMMANDS) folded.commands = new Set([...folded.commands].slice(-PAGE));
  }

  async function catchUp(stream: string, folded: Folded<S>): Promise<Folded<S>> {
    let last: Recorded<E> | undefined;
    let page: Recorded<E>[];
    do {
      page = await log.read<E>(stream, { from: folded.revision + 1, limit: PAGE });
      for (last of page) apply(folded, last);
    } while (page.length === PAGE);
    if (last) snapshots?.save(stream, folded, last);
    return folded;
  }

  type Follower = (item: void) => Promise<Folded<S>>;
  const followers =
    cache && erasable(log, expiringCache<Follower>({ max: cache.max, ttl: IDLE_MS, updateAgeOnGet: true }));
  /** Callers who ask for a stream that is not cached share its first fold. */
  const starting = new Map<string, Follower>();

  function follow(stream: string, cached: LRUCache<string, Follower>): Follower {
    let folded: Folded<S> | undefined;
    const follower: Follower = batched(async () => {
      try {
        const before = folded?.revision ?? NO_STREAM;
        folded ??= (await snapshots?.load(stream)) ?? fresh();
        await catchUp(stream, folded);
        if (folded.revision !== before) {
          cached.delete(stream);
          const ttl = IDLE_MS + folded.revision * IDLE_MS_PER_EVENT;
          cached.set(stream, follower, { size: cache?.sizeOf?.(folded.state) || 1, ttl });
        }
        return folded;
      } catch (error) {
        if (isProblem(error, 'core.stream-erased')) cached.delete(stream);
        throw error;
      } finally {
        if (starting.get(stream) === follower) starting.delete(stream);
      }
    });
    starting.set(stream, follower);
    return follower;
  }

  // A stream enters the cache with its first event, so asking for missing ones cannot evict anything.
  const load = (stream: string): Promise<Folded<S>> =>
    followers
      ? (followers.get(stream) ?? starting.get(stream) ?? follow(stream, followers))()
      : catchUp(stream, fresh());

  async function execute(stream: string, origin: Origin, decide: (state: S) => readonly E[]): Promise<S> {
    for (let attempt = 1; ; attempt++) {
      const folded = await load(stream);
      if (origin.commandId && folded.commands.has(origin.commandId)) return folded.state;
      const events = decide(folded.state);
      if (events.length === 0) return folded.state;
      try {
        await log.append(stream, folded.revision, envelop(origin, events));
        return (await (followers ? load(stream) : catchUp(stream, folded))).state;
      } catch (error) {
        if (!isProblem(error, 'core.stream-conflict') || attempt === ATTEMPTS) throw error;
        await pause(Math.random() * attempt * 5);
      }
    }
  }

  return { load, execute: (stream, origin, decide) => inTurn(stream, () => execute(stream, origin, decide)) };
}
