import type { Caller } from '@bpms/kernel';
import { knowledgeProblem } from '../problems.ts';
import { nameKey, ruleKey, type CatalogState, type Entry, type Rule } from './catalog.ts';

export type Indexed = Required<Entry>;

export interface Selection {
  project?: string;
  repo?: string;
}

type Reader = Pick<Caller, 'roleIds' | 'tokenOptions'>;

function admits(rule: Rule | undefined, { roleIds, tokenOptions: { groups } }: Reader): boolean {
  if (!rule) return true;
  return (
    rule.roleIds.some((id) => roleIds.includes(id)) ||
    (Array.isArray(groups) && rule.groups.some((group) => groups.includes(group)))
  );
}

export const notFound = (): Error =>
  knowledgeProblem('knowledge.not-found', 'No such project, repository or file is in the knowledge index.');

/** The indexed repositories that the caller may read, by name. Asking for another is like asking for a missing one. */
export function readableSources(
  { entries, rules }: CatalogState,
  caller: Reader,
  { project, repo }: Selection,
): Indexed[] {
  const matches = (asked: string | undefined, name: string): boolean => !asked || nameKey(asked) === nameKey(name);
  const readable = [...entries.values()]
    .filter((entry): entry is Indexed => entry.index !== undefined)
    .filter(({ source }) => matches(project, source.project) && matches(repo, source.repo))
    .filter(({ source }) => admits(rules.get(ruleKey('project', source.project)), caller))
    .filter(({ source }) => admits(rules.get(ruleKey('repo', source.repo)), caller))
    .sort((a, b) => (a.source.repo < b.source.repo ? -1 : 1));
  if ((project || repo) && readable.length === 0) throw notFound();
  return readable;
}
