import { aggregate, streamName, type Credential, type EventLog, type Origin, type Recorded } from '@bpms/kernel';
import type { KindCounts } from '../indexing/index-writer.ts';
import { knowledgeProblem } from '../problems.ts';
import { placeOf } from './place.ts';

export const CATEGORY = 'knowledge';

export interface Source {
  project: string;
  /** Unique in the tenant, since a file is asked for by repository and path alone. */
  repo: string;
  url: string;
  /** Where the address led when it was saved. By default it is told from the address. */
  place?: string;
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
  /** What it was built from, which stays so when the source is given another address. */
  place?: string;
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
  index?: Index & { place: string; indexedAt: number };
}

export interface CatalogState {
  entries: Map<string, Entry>;
  rules: Map<string, Rule>;
  /** By place, the keys of the rules that have covered it. They hold for it under any name, until they are lifted. */
  bound: Map<string, Set<string>>;
}

/** Names match in any letter case, so that a rule cannot miss its project by a capital. */
export const nameKey = (name: string): string => name.normalize().toLowerCase();
export const ruleKey = (scope: Rule['scope'], name: string): string => `${scope} ${nameKey(name)}`;
export const loginContext = (tenant: string, url: string): string => `${tenant} knowledge ${url}`;

const keysOf = ({ project, repo }: Source): string[] => [ruleKey('project', project), ruleKey('repo', repo)];

const placesOf = ({ source, index }: Entry): string[] => [
  source.place ?? placeOf(source.url),
  ...(index ? [index.place] : []),
];

/** The rules that a reader must pass: those of the source's names, and those that its repository has under others. */
export function rulesOver({ rules, bound }: CatalogState, entry: Entry): Rule[] {
  const inherited = placesOf(entry).flatMap((place) => [...(bound.get(place) ?? [])]);
  return [...new Set([...keysOf(entry.source), ...inherited])].flatMap((key) => rules.get(key) ?? []);
}

function bind({ rules, bound }: CatalogState, entry: Entry): void {
  for (const key of keysOf(entry.source).filter((one) => rules.has(one)))
    for (const place of placesOf(entry)) bound.set(place, (bound.get(place) ?? new Set<string>()).add(key));
}

function evolve(state: CatalogState, event: CatalogEvent, { meta }: Pick<Recorded, 'meta'>): CatalogState {
  const { entries, rules, bound } = state;
  function put(entry: Entry): void {
    entries.set(nameKey(entry.source.repo), entry);
    bind(state, entry);
  }

  switch (event.type) {
    case 'KnowledgeSourceSaved':
      put({ ...entries.get(nameKey(event.source.repo)), source: event.source, savedAt: meta.time });
      return state;
    case 'KnowledgeIndexSwapped': {
      const entry = entries.get(nameKey(event.repo));
      if (entry) put({ ...entry, index: { place: placeOf(entry.source.url), ...event.index, indexedAt: meta.time } });
      return state;
    }
    case 'KnowledgeSourceRemoved':
      entries.delete(nameKey(event.repo));
      return state;
    case 'KnowledgeAccessRestricted':
      rules.set(ruleKey(event.rule.scope, event.rule.name), event.rule);
      break;
    case 'KnowledgeAccessOpened': {
      const key = ruleKey(event.scope, event.name);
      rules.delete(key);
      for (const keys of bound.values()) keys.delete(key);
      // This frees a repository from the rules of names that it has left.
      const entry = event.scope === 'repo' ? entries.get(nameKey(event.name)) : undefined;
      for (const place of entry ? placesOf(entry) : []) bound.delete(place);
    }
  }
  for (const entry of entries.values()) bind(state, entry);
  return state;
}

/** A tenant's sources, indexes and access rules. Read from its stream, so a changed rule holds at once everywhere. */
export interface Catalog {
  load(tenant: string): Promise<CatalogState>;
  execute(origin: Origin, decide: (state: CatalogState) => CatalogEvent[]): Promise<CatalogState>;
}

export function createCatalog(log: EventLog): Catalog {
  const initial = (): CatalogState => ({ entries: new Map(), rules: new Map(), bound: new Map() });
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
