const ID_BYTES = 20;
const TYPES = new Map<number, TreeEntry['type']>([
  [0o04, 'folder'],
  [0o10, 'file'],
]);

export interface TreeEntry {
  name: string;
  oid: string;
  /** Undefined for a link or a submodule. */
  type: 'folder' | 'file' | undefined;
}

/** The git library refuses a whole tree for one name that would be unsafe to check out. Here a name is only text. */
export function* treeEntries(content: Uint8Array): Generator<TreeEntry> {
  const tree = Buffer.from(content.buffer, content.byteOffset, content.length);
  for (let at = 0; at < tree.length;) {
    const space = tree.indexOf(' ', at);
    const end = tree.indexOf(0, space);
    if (space < 0 || end < 0) throw new Error('The tree is cut off.');
    const type = TYPES.get(parseInt(tree.toString('ascii', at, space), 8) >> 12);
    at = end + 1 + ID_BYTES;
    yield { name: tree.toString('utf8', space + 1, end), oid: tree.toString('hex', end + 1, at), type };
  }
}
