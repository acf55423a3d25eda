import { aggregate, batched, streamName, systemOrigin, type EventLog } from '@bpms/kernel';

// What a stopping process has not used becomes a gap, so blocks are small until a tenant uses them up quickly.
const SMALLEST_BLOCK = 20;
const LARGEST_BLOCK = 1000;
const QUICK_MS = 1000;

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
    let block = SMALLEST_BLOCK;
    let reservedAt = 0;
    return batched(async ({ length: wanted }) => {
      if (spare.length < wanted) {
        block = Date.now() - reservedAt < QUICK_MS ? Math.min(block * 2, LARGEST_BLOCK) : SMALLEST_BLOCK;
        reservedAt = Date.now();
        const size = Math.max(block, wanted - spare.length);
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
