import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { DAY_MS, type Blobs, type Bus, type ParkedMessage } from '@bpms/kernel';

/** A message may hold what a person wrote, so it does not stay for good. */
const PARKED_MS = DAY_MS;
const FOLDER = 'bus/parked/';

interface Parked extends ParkedMessage {
  /** As it was sent, which need not be JSON. */
  text: string;
}

export interface Parking extends Pick<Bus, 'parked' | 'redrive'> {
  park(queue: string, reason: string, text: string): Promise<string>;
}

export function blobParking(blobs: Blobs, send: (queue: string, text: string) => Promise<void>): Parking {
  async function load(key: string): Promise<Parked | undefined> {
    const blob = await blobs.get(key);
    return blob && ((await json(blob.content)) as Parked);
  }

  return {
    async park(queue, reason, text) {
      const parked: Parked = { id: randomUUID(), queue, parkedAt: Date.now(), reason, text };
      await blobs.put(FOLDER + parked.id, Buffer.from(JSON.stringify(parked)), {
        expiresAt: parked.parkedAt + PARKED_MS,
      });
      return parked.id;
    },

    async parked() {
      const messages: ParkedMessage[] = [];
      for await (const { key } of blobs.list(FOLDER)) {
        const parked = await load(key);
        if (parked)
          messages.push({ id: parked.id, queue: parked.queue, parkedAt: parked.parkedAt, reason: parked.reason });
      }
      return messages.sort((a, b) => a.parkedAt - b.parkedAt);
    },

    async redrive(id) {
      const parked = await load(FOLDER + id);
      if (!parked) return false;
      await send(parked.queue, parked.text);
      await blobs.delete(FOLDER + id);
      return true;
    },
  };
}
