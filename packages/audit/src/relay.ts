import {
  envelop,
  INSTALLATION,
  LOG_START,
  pause,
  streamName,
  systemOrigin,
  type DomainEvent,
  type Platform,
  type Position,
  type Recorded,
  type Stop,
} from '@bpms/kernel';

const SAVE_MS = 10_000;
const GATHER_MS = 100;
const SMALL_BATCH = 200;

interface CursorMoved {
  type: 'CursorMoved';
  position: Position;
}

/**
 * Hands a category's events to an outside system, in order and at least once. Its place is kept in the log, so a
 * rebuild sends nothing. After a failure or a crash it repeats what it sent since it last saved that place.
 */
export function relay<E extends DomainEvent>(
  { log, bus }: Platform,
  name: string,
  category: string,
  deliver: (events: Recorded<E>[], signal: AbortSignal) => Promise<void>,
): () => Promise<Stop> {
  const cursor = streamName('cursor', INSTALLATION, name);

  async function run(signal: AbortSignal): Promise<void> {
    const [saved] = await log.read<CursorMoved>(cursor, { backwards: true, limit: 1 });
    let unsaved: Position | undefined;
    let savedAt = Date.now();

    async function save(): Promise<void> {
      if (unsaved === undefined) return;
      const moved: CursorMoved = { type: 'CursorMoved', position: unsaved };
      await log.append(cursor, 'any', envelop(systemOrigin(INSTALLATION), [moved]));
      [unsaved, savedAt] = [undefined, Date.now()];
    }

    try {
      const after = saved?.event.position ?? LOG_START;
      for await (const { events, position } of log.subscribe<E>({ after, categories: [category], signal })) {
        if (events.length === 0) continue;
        await deliver(events, signal);
        unsaved = position;
        if (Date.now() - savedAt > SAVE_MS) await save();
        if (events.length < SMALL_BATCH) await pause(GATHER_MS, signal);
      }
    } finally {
      await save();
    }
  }

  return () => bus.lead('audit-projector', name, run);
}
