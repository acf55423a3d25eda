import { branchOf, filesOf, isLive, MAIN, type App, type AppEvent, type FileChange } from './app.ts';
import { problem } from './problems.ts';

export function decideCreateBranch(app: App, branch: string, from: string, maxBranches: number): AppEvent[] {
  branchOf(app, from);
  if (app.branches.has(branch)) throw problem('app.branch-exists', `The app already has a branch ${branch}.`);
  if (app.branches.size >= maxBranches)
    throw problem('app.limit-reached', `An app can have ${maxBranches} branches. Delete one first.`);
  return [{ type: 'BranchCreated', branch, from }];
}

export function decideDeleteBranch(app: App, branch: string): AppEvent[] {
  branchOf(app, branch);
  if (branch === MAIN) throw problem('app.branch-protected', `The branch ${MAIN} cannot be deleted.`);
  return [{ type: 'BranchDeleted', branch }];
}

export function requireRoom(files: number, maxFiles: number): void {
  if (files > maxFiles) throw problem('app.limit-reached', `A branch can hold ${maxFiles} files.`);
}

/** `baseVersion` is the version that the writer started from, or 0 if it expects no file. */
export function decideChange(app: App, change: FileChange, maxFiles: number, baseVersion?: number): AppEvent[] {
  const branch = branchOf(app, change.branch);
  const head = branch.get(change.path);
  const current = isLive(head) ? head.number : 0;
  if (baseVersion !== undefined && baseVersion !== current) {
    const now = current ? `is at version ${current}` : 'does not exist';
    throw problem('app.version-conflict', `${change.path} ${now} now. Read it again, and redo the change.`);
  }
  if (head?.content?.hash === change.content?.hash) return [];
  if (!current) requireRoom(filesOf(branch).length + 1, maxFiles);
  return [{ type: 'FileChanged', ...change }];
}
