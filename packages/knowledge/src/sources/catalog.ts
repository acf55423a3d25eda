import { aggregate, streamName, type Credential, type EventLog, type Origin, type Recorded } from '@bpms/kernel';
import type { KindCounts } from '../indexing/index-writer.ts';
import { knowledgeProblem } from '../problems.ts';

export const CATEGORY = 'knowledge';

export interface Source {
  project: string;
  /** Unique in the tenant, since a file is asked for by repository and path alone. */
  repo: string;
  url: string;
  branch?: string;
  webUrl?: string;
  refreshMinutes?: number;
  /** `user:token`, sealed for this tenant and address. */
  login?: string;
  /** Scheduled indexing and rebuilds run with it. */
  keeper: Credential;
}

export interface Index {
  /** Of its blob. */
  key: string;
  branch: string;
  commitSha: string;
  kinds: KindCounts;
  embedder?: string;
  webUrl?: string;
  startedAt: number;
}

/** Holding one of the roles or being in one of the groups is enough. */
export interface Readers {
  roleIds: string[];
  groups: string[];
}

export interface Rule extends Readers {
  scope: 'project' | 'repo';
  name: string;
}

export type CatalogEvent =
  | { type: 'KnowledgeSourceSaved'; source: Source }
  | { type: 'KnowledgeSourceRemoved'; repo: string }
  | { type: 'KnowledgeIndexSwapped'; repo: string; index: Index }
  | { type: 'KnowledgeAccessRestricted'; rule: Rule }
  | { type: 'KnowledgeAccessOpened'; scope: Rule['scope']; name: string };

/** Replaced, never changed. */
export interface Entry {
  source: Source;
  savedAt: number;
  index?: Index & { indexedAt: number };
}

export interface CatalogState {
  entries: Map<string, Entry>;
  rules: Map<string, Rule>;
}

/** Names match in any letter case, so that a rule cannot miss its project by a capital. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();
export const ruleKey = (scope: Rule['scope'], name: string): string => `${scope} ${nameKey(name)}`;
export const loginContext = (tenant: string, url: string): string => `${tenant} knowledge ${url}`;

function evolve(state: CatalogState, event: CatalogEvent, { meta }: Recorded): CatalogState {
  const { entries, rules } = state;
  if (event.type === 'KnowledgeSourceSaved') {
    const key = nameKey(event.source.repo);
    entries.set(key, { ...entries.get(key), source: event.source, savedAt: meta.time });
  } else if (event.type === 'KnowledgeIndexSwapped') {
    const entry = entries.get(nameKey(event.repo));
    if (entry) entries.set(nameKey(event.repo), { ...entry, index: { ...event.index, indexedAt: meta.time } });
  } else if (event.type === 'KnowledgeSourceRemoved') entries.delete(nameKey(event.repo));
  else if (event.type === 'KnowledgeAccessRestricted')
    rules.set(ruleKey(event.rule.scope, event.rule.name), event.rule);
  else rules.delete(ruleKey(event.scope, event.name));
  return state;
}

/** A tenant's sources, indexes and access rules. Read from its stream, so a changed rule holds at once everywhere. */
export interface Catalog {
  load(tenant: string): Promise<CatalogState>;
  execute(origin: Origin, decide: (state: CatalogState) => CatalogEvent[]): Promise<CatalogState>;
}

export function createCatalog(log: EventLog): Catalog {
  const initial = (): CatalogState => ({ entries: new Map(), rules: new Map() });
  const streams = aggregate(log, { initial, evolve, cache: { max: 1000 } });
  return {
    load: async (tenant) => (await streams.load(streamName(CATEGORY, tenant))).state,
    execute: (origin, decide) => streams.execute(streamName(CATEGORY, origin.tenant), origin, decide),
  };
}

export function requireSource({ entries }: CatalogState, repo: string): Entry {
  const entry = entries.get(nameKey(repo));
  if (!entry) throw knowledgeProblem('knowledge.not-found', 'No repository has this name.');
  return entry;
}

/** Saving a repository again changes what is given. Its token, branch and links last only while its address does. */
export function decideSave({ entries }: CatalogState, given: Source, maxSources: number): CatalogEvent[] {
  const known = entries.get(nameKey(given.repo))?.source;
  if (known && nameKey(known.project) !== nameKey(given.project)) {
    throw knowledgeProblem('knowledge.repo-in-other-project', 'Another project has a repository of this name.');
  }
  if (!known && entries.size >= maxSources) {
    throw knowledgeProblem('knowledge.too-many-sources', `A tenant may have ${maxSources} repositories.`);
  }
  const kept = known?.url === given.url ? known : { refreshMinutes: known?.refreshMinutes };
  const sibling = [...entries.values()].find(({ source }) => nameKey(source.project) === nameKey(given.project));
  const source = { ...kept, ...given, project: sibling?.source.project ?? given.project };
  return [{ type: 'KnowledgeSourceSaved', source }];
}

/** Of two builds that overlap, the one that began later stays. */
export function decideSwap({ source, index: serving }: Entry, index: Index): CatalogEvent[] {
  if (serving && serving.startedAt > index.startedAt) return [];
  return [{ type: 'KnowledgeIndexSwapped', repo: source.repo, index }];
}
