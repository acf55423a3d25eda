import type { Caller } from '@bpms/kernel';
import { knowledgeProblem } from '../problems.ts';
import { nameKey, rulesOver, type CatalogState, type Entry, type Rule } from './catalog.ts';

export type Indexed = Required<Entry>;

export interface Selection {
  project?: string;
  repo?: string;
}

type Reader = Pick<Caller, 'roleIds' | 'tokenOptions'>;

export function admits(rule: Rule, { roleIds, tokenOptions: { groups } }: Reader): boolean {
  return (
    rule.roleIds.some((id) => roleIds.includes(id)) ||
    (Array.isArray(groups) && rule.groups.some((group) => groups.includes(group)))
  );
}

export const notFound = (): Error =>
  knowledgeProblem('knowledge.not-found', 'No such project, repository or file is in the knowledge index.');

/** The indexed repositories that the caller may read, by name. Asking for another is like asking for a missing one. */
export function readableSources(state: CatalogState, caller: Reader, { project, repo }: Selection): Indexed[] {
  const matches = (asked: string | undefined, name: string): boolean => !asked || nameKey(asked) === nameKey(name);
  const readable = [...state.entries.values()]
    .filter((entry): entry is Indexed => entry.index !== undefined)
    .filter(({ source }) => matches(project, source.project) && matches(repo, source.repo))
    .filter((entry) => rulesOver(state, entry).every((rule) => admits(rule, caller)))
    .sort((a, b) => (a.source.repo < b.source.repo ? -1 : 1));
  if ((project || repo) && readable.length === 0) throw notFound();
  return readable;
}
