import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { coreProblem, type Blobs } from '@bpms/kernel';
import type { KafkaMessage, Message } from 'kafkajs';
import { MESSAGE_LIFE_MS } from './topics.ts';

const INLINE_BYTES = 256 * 1024;

export const headerOf = (message: KafkaMessage, name: string): string | undefined =>
  message.headers?.[name]?.toString();

/** A large message travels as a blob that expires with it. */
export async function pack(
  blobs: Blobs,
  text: string,
  traceparent: string | undefined,
): Promise<Pick<Message, 'value' | 'headers'>> {
  const value = Buffer.from(text);
  const headers = traceparent ? { traceparent } : {};
  if (value.length <= INLINE_BYTES) return { value, headers };
  const { key } = await blobs.put(`bus/${randomUUID()}`, value, { expiresAt: Date.now() + MESSAGE_LIFE_MS });
  return { value: '', headers: { ...headers, blob: key } };
}

export async function unpack<M>(blobs: Blobs, message: KafkaMessage): Promise<M> {
  const key = headerOf(message, 'blob');
  if (!key) return JSON.parse(String(message.value)) as M;
  const blob = await blobs.get(key);
  if (!blob) throw coreProblem('core.not-found', 'The content of this message has expired.');
  return (await json(blob.content)) as M;
}
