import type { Blobs } from '@bpms/kernel';

/** Every blob that holds what a person gave or asked for has a key under this prefix, so that erasure finds it. */
export function personalBlobs(tenant: string, userId: string): string {
  return `people/${tenant}/${userId}/`;
}

export async function deleteBlobs(blobs: Blobs, prefix: string): Promise<void> {
  for await (const { key } of blobs.list(prefix)) await blobs.delete(key);
}
