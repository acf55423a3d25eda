import { aggregate, envelop, NO_STREAM, streamName } from '@bpms/kernel';
import type { Platform, ToolContext } from '@bpms/kernel';
import { z } from 'zod';
import { today } from '../calendar.ts';
import { createNumbering, formatNumber, parseNumber } from './filing-number.ts';
import { FILING, filingsProjection, filingsTable } from './filing-rows.ts';
import { evolveFiling, filingNotFound, tidyDetails } from './filing.ts';
import type { Filing, FilingDetails, FilingEvent } from './filing.ts';

export const filingIdentity = z.object({ id: z.uuid(), number: z.string() });
type FilingIdentity = z.infer<typeof filingIdentity>;

/** A `reference` is a filing's id or number. */
export interface FilingStore {
  register(details: FilingDetails, ownerId: Promise<string>, context: ToolContext): Promise<FilingIdentity>;
  load(reference: string, context: ToolContext): Promise<Filing & FilingIdentity>;
  change(reference: string, context: ToolContext, decide: (filing: Filing) => FilingEvent): Promise<FilingIdentity>;
}

export function createFilingStore({ log, views }: Pick<Platform, 'log' | 'views'>): FilingStore {
  const filings = aggregate(log, { initial: (): Filing | undefined => undefined, evolve: evolveFiling });
  const nextNumber = createNumbering(log);

  async function idOf(reference: string, { caller: { tenant }, touch }: ToolContext): Promise<string> {
    const sequence = parseNumber(reference);
    if (sequence === undefined) {
      if (z.regexes.guid.test(reference)) return reference.toLowerCase();
      throw filingNotFound();
    }
    const view = await views.current(filingsProjection);
    const [row] = await view.find(filingsTable, { tenant, where: { sequence }, sort: 'sequence', limit: 1 });
    if (!row) throw filingNotFound();
    touch(row.id);
    return row.id;
  }

  function existing(filing: Filing | undefined): Filing {
    if (!filing) throw filingNotFound();
    return filing;
  }

  async function load(reference: string, context: ToolContext): Promise<Filing & FilingIdentity> {
    const id = await idOf(reference, context);
    const filing = existing((await filings.load(streamName(FILING, context.caller.tenant, id))).state);
    return { ...filing, id, number: formatNumber(filing.sequence) };
  }

  return {
    load,

    async register(details, owner, context) {
      const { caller, call, origin, touch } = context;
      // Hashing it would scatter a bulk creation's filings, and each would rewrite a page of every index by id.
      const id = origin.commandId;
      const stream = streamName(FILING, caller.tenant, id);
      try {
        // Asked for at once, so that the rows of a file are numbered in their order.
        const [sequence, ownerId] = await Promise.all([nextNumber(caller.tenant), owner]);
        const event: FilingEvent = {
          type: 'FilingRegistered',
          sequence,
          details: tidyDetails(details),
          ownerId,
          createdOn: today(caller),
          operationId: call.cause?.operationId,
        };
        await log.append(stream, NO_STREAM, envelop(origin, [event]));
        touch(id);
        return { id, number: formatNumber(sequence) };
      } catch (error) {
        // The id comes from the command, so a filing that has it is this command's first outcome.
        const { state: first } = await filings.load(stream);
        if (!first) throw error;
        touch(id);
        return { id, number: formatNumber(first.sequence) };
      }
    },

    async change(reference, context, decide) {
      const { caller, call, origin } = context;
      const id = await idOf(reference, context);
      const changed = await filings.execute(streamName(FILING, caller.tenant, id), origin, (filing) => [
        { ...decide(existing(filing)), operationId: call.cause?.operationId },
      ]);
      return { id, number: formatNumber(existing(changed).sequence) };
    },
  };
}
