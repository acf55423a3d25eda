import { dataFiles } from '@bpms/embedded';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Deployment } from './deployment.ts';

/** Deletes the blobs under a prefix behind the product's back, as a wiped store would. */
export async function deleteBlobs({ env }: Pick<Deployment, 'env'>, prefix: string) {
  if (!env.BPMS_MONGODB_URL) return rm(join(dataFiles(env.BPMS_DATA_DIR!).blobs, prefix), { recursive: true });
  const { MongoClient } = await import('mongodb');
  const mongo = new MongoClient(env.BPMS_MONGODB_URL);
  try {
    const entries = mongo.db(env.BPMS_CLUSTER_PREFIX).collection<{ _id: string }>('blobs');
    await entries.deleteMany({ _id: { $regex: `^${prefix}` } });
  } finally {
    await mongo.close();
  }
}
