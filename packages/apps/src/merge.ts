import { ancestry, branchOf, filesOf, type App, type AppEvent, type Version } from './app.ts';
import { requireRoom } from './decide.ts';
import { problem } from './problems.ts';

export const SIDES = ['source', 'target'] as const;
type Side = (typeof SIDES)[number];

/** A file that the source branch has a version of which the target has not taken into account. */
export interface Divergence {
  path: string;
  source: Version;
  target?: Version;
  /** Whose text a merge keeps. Undefined if both changed it, differently. */
  keep?: Side;
}

const hashOf = (version?: Version): string | undefined => version?.content?.hash;

/** Compares each file on both branches with the latest version that they share. */
export function divergences(app: App, from: string, into: string): Divergence[] {
  const targets = branchOf(app, into);
  return [...branchOf(app, from)].flatMap(([path, source]): Divergence[] => {
    const target = targets.get(path);
    if (target === source) return [];
    const known = new Set(ancestry(app, target));
    const base = ancestry(app, source).find((version) => known.has(version));
    if (base === source) return [];
    if ([hashOf(base), hashOf(target)].includes(hashOf(source))) return [{ path, source, target, keep: 'target' }];
    return [{ path, source, target, keep: hashOf(target) === hashOf(base) ? 'source' : undefined }];
  });
}

export interface Merge {
  branch: string;
  into: string;
  resolutions: readonly { path: string; keep: Side }[];
  runId?: string;
}

/** Merges every file or none. */
export function decideMerge(app: App, { branch, into, resolutions, runId }: Merge, maxFiles: number): AppEvent[] {
  const chosen = new Map(resolutions.map(({ path, keep }) => [path, keep]));
  const files = divergences(app, branch, into).map((file) => ({ ...file, keep: file.keep ?? chosen.get(file.path) }));
  const conflicts = files.filter(({ keep }) => !keep).map(({ path }) => path);
  if (conflicts.length > 0) {
    const named = conflicts.slice(0, 20).join(', ') + (conflicts.length > 20 ? ' and more' : '');
    throw problem('app.merge-conflict', `Nothing was merged. Both branches changed ${named}. Pass resolutions.`);
  }
  const taken = files.filter(({ keep }) => keep === 'source');
  const growth = taken.reduce(
    (sum, { source, target }) => sum + (source.content ? 1 : 0) - (target?.content ? 1 : 0),
    0,
  );
  if (growth > 0) requireRoom(filesOf(branchOf(app, into)).length + growth, maxFiles);
  // A file that keeps the target's text gets a version too, so that the next merge starts from here.
  const numbers = (side: Side): number[] =>
    files.filter(({ keep }) => keep === side).map(({ source }) => source.number);
  return files.length > 0
    ? [{ type: 'BranchMerged', branch: into, taken: numbers('source'), passed: numbers('target'), runId }]
    : [];
}
