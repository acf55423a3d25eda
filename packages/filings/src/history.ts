import { decodeCursor, encodeCursor, isoTime, pageOf, parseStreamName, SURFACES } from '@bpms/kernel';
import type { DomainEvent, EventLog, Page, PageRequest } from '@bpms/kernel';
import { z } from 'zod';
import type { People } from './people.ts';

const ENTRIES_PER_PAGE = 50;

const historyEntry = z.object({
  time: z.string(),
  action: z.string(),
  actorId: z.string().optional(),
  actorName: z.string().optional(),
  surface: z.enum(SURFACES),
  operationId: z.string().optional(),
  note: z.string().optional(),
  toId: z.string().optional().describe('The user or role that has it from here on.'),
  toName: z.string().optional(),
  changed: z.array(z.string()).optional(),
});
export const historyPage = pageOf(historyEntry);

/** What every event of a filing or task may say about its cause. */
export interface Remarks {
  operationId?: string;
  note?: string;
}

export type ReadHistory = <E extends DomainEvent & Remarks>(
  stream: string,
  page: PageRequest,
  describe: (event: E) => { action: string; toId?: string; changed?: string[] },
) => Promise<Page<z.infer<typeof historyEntry>>>;

/** Reads a stream's events as entries for people, oldest first. */
export function historyReader(log: EventLog, people: People): ReadHistory {
  return async (stream, { limit = ENTRIES_PER_PAGE, cursor }, describe) => {
    const from = cursor ? decodeCursor(z.int().min(0), cursor) : 0;
    const events = await log.read<Parameters<typeof describe>[0]>(stream, { from, limit: limit + 1 });
    const entries = events.slice(0, limit).map(({ event, meta }) => ({
      time: isoTime(meta.time),
      actorId: meta.actor,
      surface: meta.surface,
      operationId: event.operationId,
      note: event.note,
      ...describe(event),
    }));
    const named = entries.flatMap(({ actorId, toId }) => [actorId, toId]);
    const names = await people.names(parseStreamName(stream).tenant, named);
    const nameOf = (id?: string): string | undefined => id && names.of(id);
    return {
      items: entries.map((entry) => ({ ...entry, actorName: nameOf(entry.actorId), toName: nameOf(entry.toId) })),
      nextCursor: events.length > limit ? encodeCursor(from + limit) : null,
    };
  };
}
