import { aggregate, batched, streamName, systemOrigin, type EventLog } from '@bpms/kernel';

/** Small, since what a stopping process has not used becomes a gap. A batch of filings reserves all it needs. */
const BLOCK = 20;

/** The letter keeps spreadsheets from reading it as a quantity or a date. */
export const formatNumber = (sequence: number): string => `F${String(sequence).padStart(6, '0')}`;

/** Takes a number as people write it: F000123, f-123, #123 or 123. */
export function parseNumber(number: string): number | undefined {
  const digits = /^[f#]?[ -]?(\d{1,15})$/i.exec(number.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}

interface NumbersReserved {
  type: 'FilingNumbersReserved';
  /** The highest number reserved so far. */
  through: number;
}

/** Gives numbers that no other process gives in the same tenant, rising in the order of the calls. */
export function createNumbering(log: EventLog): (tenant: string) => Promise<number> {
  const reservations = aggregate<number, NumbersReserved>(log, {
    initial: () => 0,
    evolve: (_, { through }) => through,
    cache: { max: 10_000 },
    snapshots: {
      async load(stream) {
        const [last] = await log.read<NumbersReserved>(stream, { backwards: true, limit: 1 });
        return last && { state: last.event.through, revision: last.revision, commands: new Set() };
      },
      save() {},
    },
  });

  function counter(tenant: string): (wish: void) => Promise<number[]> {
    const spare: number[] = [];
    return batched(async ({ length: wanted }) => {
      if (spare.length < wanted) {
        const size = Math.max(BLOCK, wanted - spare.length);
        let first = 0;
        await reservations.execute(streamName('filingNumbers', tenant), systemOrigin(tenant), (through) => {
          first = through + 1;
          return [{ type: 'FilingNumbersReserved', through: through + size }];
        });
        for (let offset = 0; offset < size; offset++) spare.push(first + offset);
      }
      return spare.splice(0, wanted).reverse();
    });
  }

  const counters = new Map<string, ReturnType<typeof counter>>();
  return async (tenant) => {
    const take = counters.get(tenant) ?? counter(tenant);
    counters.set(tenant, take);
    return (await take()).pop()!;
  };
}
