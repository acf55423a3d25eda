import type { Client } from './client.ts';
import { until } from './wait.ts';

/** Erases a person, and waits until what they wrote is gone. */
export async function erase(admin: Client, userId: string) {
  await admin.tool('user_erase', { userId });
  await until(async () => (await admin.tool('erasure_get', { userId })).status !== 'pending');
}
