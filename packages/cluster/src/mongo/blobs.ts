import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { DAY_MS, type BlobInfo, type Blobs } from '@bpms/kernel';
import { GridFSBucket, ObjectId, type Db, type Filter, type GridFSFile } from 'mongodb';
import { DURABLE, reachable, reachableItems } from './connection.ts';

/** A reader that began with content that has since been replaced gets this long to finish. */
const REPLACED_GRACE_MS = 10 * 60_000;
/** Chunks that no file claims after this long were left by a process that died while writing. */
const ABANDONED_MS = DAY_MS;
const KEY = /^(?!\.+(\/|$))[\w.-]+(\/(?!\.+(\/|$))[\w.-]+)*$/;

/** Says which file holds a key's content. Changing it is the one atomic step of a write. */
interface Entry {
  _id: string;
  file: ObjectId;
  size: number;
  expiresAt?: number;
}

const infoOf = ({ _id: key, size, expiresAt }: Entry): BlobInfo => ({
  key,
  size,
  ...(expiresAt !== undefined && { expiresAt }),
});
const unexpired = (): Filter<Entry> => ({ expiresAt: { $not: { $lte: Date.now() } } });

export async function gridFsBlobs(db: Db): Promise<Blobs> {
  const bucket = new GridFSBucket(db, { bucketName: 'blobs' });
  const entries = db.collection<Entry>('blobs', DURABLE);
  const files = db.collection<GridFSFile>('blobs.files');
  const chunks = db.collection<{ files_id: ObjectId }>('blobs.chunks');
  await Promise.all([
    entries.createIndex({ expiresAt: 1 }, { sparse: true }),
    files.createIndex({ filename: 1, uploadDate: 1 }),
    chunks.createIndex({ files_id: 1, n: 1 }, { unique: true }),
  ]);

  async function removeFile(id: ObjectId): Promise<void> {
    await chunks.deleteMany({ files_id: id });
    await files.deleteOne({ _id: id });
  }

  async function remove(entry: Filter<Entry> & { _id: string }): Promise<void> {
    const before = await files.distinct('_id', { filename: entry._id });
    if (await entries.findOneAndDelete(entry)) await Promise.all(before.map(removeFile));
  }

  async function put(
    key: string,
    content: Uint8Array | AsyncIterable<Uint8Array>,
    expiresAt?: number,
  ): Promise<BlobInfo> {
    if (!KEY.test(key)) throw new Error('A blob key is made of letters, digits and _.- in parts separated by /.');
    const upload = bucket.openUploadStream(key);
    try {
      await pipeline(content instanceof Uint8Array ? [content] : content, upload);
    } catch (error) {
      await removeFile(upload.id).catch(() => undefined);
      throw error;
    }
    const entry = { file: upload.id, size: upload.length, ...(expiresAt !== undefined && { expiresAt }) };
    const replaced = await entries.findOneAndReplace({ _id: key }, entry, { upsert: true });
    if (replaced) await files.updateOne({ _id: replaced.file }, { $set: { 'metadata.replacedAt': Date.now() } });
    return infoOf({ _id: key, ...entry });
  }

  async function sweep(): Promise<void> {
    const now = Date.now();
    for await (const { _id, file } of entries.find({ expiresAt: { $lte: now } })) await remove({ _id, file });
    for await (const { _id } of files.find({ 'metadata.replacedAt': { $lt: now - REPLACED_GRACE_MS } }))
      await removeFile(_id);
    const old = ObjectId.createFromTime(Math.floor((now - ABANDONED_MS) / 1000));
    const abandoned = chunks.aggregate<{ _id: ObjectId }>([
      { $match: { files_id: { $lt: old } } },
      { $group: { _id: '$files_id' } },
      { $lookup: { from: 'blobs.files', localField: '_id', foreignField: '_id', as: 'file' } },
      { $lookup: { from: 'blobs', localField: 'file.filename', foreignField: '_id', as: 'entry' } },
      { $match: { $expr: { $not: { $in: ['$_id', '$entry.file'] } }, 'file.metadata.replacedAt': { $exists: false } } },
      { $project: { _id: 1 } },
    ]);
    for await (const { _id } of abandoned) await removeFile(_id);
  }

  return {
    put: (key, content, options) => reachable(put(key, content, options?.expiresAt)),
    async get(key) {
      const entry = await reachable(entries.findOne({ _id: key, ...unexpired() }));
      if (!entry) return undefined;
      const content = Readable.from(reachableItems(bucket.openDownloadStream(entry.file)), { objectMode: false });
      return { ...infoOf(entry), content };
    },
    async *list(prefix) {
      // Keys are ASCII, so all that start with the prefix sort before this bound.
      const range = { $gte: prefix, $lt: `${prefix}\x7f` };
      yield* reachableItems(
        entries
          .find({ _id: range, ...unexpired() })
          .sort({ _id: 1 })
          .map(infoOf),
      );
    },
    delete: (key) => reachable(remove({ _id: key })),
    sweep: () => reachable(sweep()),
  };
}
