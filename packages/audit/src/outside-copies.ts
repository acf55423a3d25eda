import { appendFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createEgress } from '@bpms/egress';
import type { Platform, Recorded, Stop } from '@bpms/kernel';
import { z } from 'zod';
import { CHECKPOINTS, type CheckpointSigned } from './chain.ts';
import { ndjson } from './export-file.ts';
import { RECORDS, toLine, type AuditRecorded } from './record.ts';
import { relay } from './relay.ts';

const linesOf = (events: Recorded<CheckpointSigned>[]): string =>
  ndjson(events.map(({ event }) => JSON.stringify(event.checkpoint)));

async function appendToFolder(folder: string, events: Recorded<CheckpointSigned>[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const tenant of new Set(events.map(({ meta }) => meta.tenant))) {
    const lines = linesOf(events.filter(({ meta }) => meta.tenant === tenant));
    await appendFile(join(folder, `${tenant}.ndjson`), lines, { flush: true });
  }
}

/** The relays that the operator has asked for: checkpoints to a folder or a webhook, and records to Kafka. */
export function outsideCopies(platform: Platform): (() => Promise<Stop>)[] {
  const { settings, bus } = platform;
  const folder = settings.file('audit.checkpoints.folder', z.string().min(1).optional());
  const webhook = settings.file('audit.checkpoints.webhook', z.url({ protocol: /^https?$/ }).optional());
  const allowPrivate = settings.file('audit.checkpoints.allow-private', z.boolean().default(false));
  const toKafka = settings.file('audit.kafka', z.boolean().default(true));
  const relays: (() => Promise<Stop>)[] = [];

  if (folder)
    relays.push(
      relay<CheckpointSigned>(platform, 'audit-folder', CHECKPOINTS, (events) => appendToFolder(folder, events)),
    );

  if (webhook) {
    const send = createEgress().fetcher({ allowPrivate });
    const headers = { 'content-type': 'application/x-ndjson' };
    relays.push(
      relay<CheckpointSigned>(platform, 'audit-webhook', CHECKPOINTS, async (events, signal) => {
        const response = await send(webhook, { method: 'POST', headers, body: linesOf(events), signal });
        await response.body?.cancel();
        if (!response.ok) throw new Error(`The checkpoint webhook answered ${response.status}.`);
      }),
    );
  }

  if (toKafka && bus.publish) {
    relays.push(
      relay<AuditRecorded>(platform, 'audit-kafka', RECORDS, async (events) => {
        await bus.publish?.(
          'audit',
          events.map((stored) => ({ key: stored.meta.tenant, value: toLine(stored) })),
        );
      }),
    );
  }
  return relays;
}
