import {
  batched,
  envelop,
  INSTALLATION,
  limit,
  MAX_APPEND_BYTES,
  seal,
  type AuditEntry,
  type AuditTrail,
  type Envelope,
  type Platform,
} from '@bpms/kernel';
import { auditStream, type AuditRecorded } from './record.ts';
import { redact } from './redact.ts';

const MAX_TARGETS = 5000;
const ENVELOPE_BYTES = 400;
const PAGE = 1000;
/** Each record has the time of the replica that wrote it. */
const CLOCK_SKEW_MS = 60_000;

export type PersonKeys = (tenant: string, userId: string) => Promise<Buffer | undefined>;

export function createAuditTrail({ log, settings, keys }: Platform, personKeys: PersonKeys): AuditTrail {
  const strangersPerSecond = limit(settings, 'unknown-caller-records-per-second', 20);
  const strangersOf = new Map<string, { second: number; recorded: number; leftOut: number }>();
  const writers = new Map<string, (records: Envelope[]) => Promise<void>>();

  /**
   * Anyone can cause the installation's refusals, and throttled sign-ins to an account that they know of, so the rate
   * of those is bounded. The log's next such record counts those left out.
   */
  function admit(entry: AuditEntry): AuditEntry[] {
    const { tenant, credential, outcome, code } = entry;
    const isStranger = tenant === INSTALLATION || (!credential && code === 'core.rate-limited');
    if (!isStranger || outcome !== 'refused') return [entry];
    const strangers = strangersOf.get(tenant) ?? { second: 0, recorded: 0, leftOut: 0 };
    strangersOf.set(tenant, strangers);
    const second = Math.floor(Date.now() / 1000);
    if (second !== strangers.second) Object.assign(strangers, { second, recorded: 0 });
    if (strangers.recorded++ >= strangersPerSecond) {
      strangers.leftOut++;
      return [];
    }
    const { leftOut } = strangers;
    strangers.leftOut = 0;
    return [leftOut > 0 ? { ...entry, facts: { ...entry.facts, leftOut } } : entry];
  }

  async function toEnvelopes(entry: AuditEntry): Promise<Envelope[]> {
    const { tenant, surface, credential, tool, outcome, code, commandId, cause, targets, input, facts, address } =
      entry;
    const actor = credential?.userId ?? entry.actor;
    const personKey = actor && (input || address) ? await personKeys(tenant, actor) : undefined;
    const addressKey = actor ? personKey : keys.secret('audit-address');
    const record: AuditRecorded = {
      type: 'AuditRecorded',
      actor,
      credential: credential && { kind: credential.kind, id: credential.id },
      surface,
      tool,
      outcome,
      code,
      commandId,
      cause,
      targets: targets?.length ? targets.slice(0, MAX_TARGETS) : undefined,
      input: input && redact(input.value, input.schema, personKey),
      facts: targets && targets.length > MAX_TARGETS ? { ...facts, targetCount: targets.length } : facts,
      address: address && addressKey && seal(addressKey, 'address', address),
    };
    return envelop({ tenant, surface, actor }, [record]);
  }

  /** No expected revision, so replicas never collide. */
  async function append(tenant: string, records: Envelope[]): Promise<void> {
    let start = 0;
    let bytes = 0;
    for (const [index, { event }] of records.entries()) {
      const size = Buffer.byteLength(JSON.stringify(event)) + ENVELOPE_BYTES;
      if (index > start && bytes + size > MAX_APPEND_BYTES) {
        await log.append(auditStream(tenant), 'any', records.slice(start, index));
        [start, bytes] = [index, 0];
      }
      bytes += size;
    }
    await log.append(auditStream(tenant), 'any', records.slice(start));
  }

  function write(tenant: string, records: Envelope[]): Promise<void> {
    const writer = writers.get(tenant) ?? batched((groups: Envelope[][]) => append(tenant, groups.flat()));
    writers.set(tenant, writer);
    return writer(records);
  }

  return {
    async *latest(tenant, since) {
      for (let from: number | undefined; ;) {
        const page = await log.read<AuditRecorded>(auditStream(tenant), { backwards: true, from, limit: PAGE });
        yield* page.map(({ event }) => event);
        const oldest = page.at(-1);
        if (!oldest?.revision || oldest.meta.time < since - CLOCK_SKEW_MS) return;
        from = oldest.revision - 1;
      }
    },

    async record(...entries) {
      const records = (await Promise.all(entries.flatMap(admit).map(toEnvelopes))).flat();
      const tenants = [...new Set(records.map(({ meta }) => meta.tenant))];
      await Promise.all(
        tenants.map((tenant) =>
          write(
            tenant,
            records.filter(({ meta }) => meta.tenant === tenant),
          ),
        ),
      );
    },
  };
}
