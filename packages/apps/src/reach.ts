import type { Caller, CallScope, ToolContext } from '@bpms/kernel';
import { problem } from './problems.ts';

/** Confines a call to one app and, unless `branches` is null, to some of its branches. */
export interface AppScope extends CallScope {
  appId: string;
  branches: readonly string[] | null;
}

export const scopeOf = ({ call }: ToolContext): Partial<AppScope> => call.scope ?? {};

/** The projects that the caller's token is limited to. Undefined stands for all. */
export const projectsOf = ({ tokenOptions }: Caller): string[] | undefined =>
  tokenOptions.projectIds as string[] | undefined;

export const reachesProject = (caller: Caller, projectId: string): boolean =>
  projectsOf(caller)?.includes(projectId) ?? true;

/** Refuses before anything is looked up, so the answer does not tell what exists outside the scope. */
export function requireInScope(context: ToolContext, appId: string, branches: readonly string[]): void {
  const scope = scopeOf(context);
  if (scope.appId !== undefined && scope.appId !== appId)
    throw problem('app.not-permitted', `Only the app ${scope.appId} is permitted here.`);
  const outside = branches.find((branch) => scope.branches?.includes(branch) === false);
  if (outside === undefined) return;
  const permitted = scope.branches?.join(', ') || 'none';
  throw problem('app.not-permitted', `The branch ${outside} is not permitted here. Permitted: ${permitted}.`);
}
