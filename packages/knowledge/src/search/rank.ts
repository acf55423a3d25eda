import { KINDS, type Kind } from '../chunking/chunk.ts';
import type { IndexFile } from './index-file.ts';
import { countOf, idOf, type StoredChunk } from './index-format.ts';
import { askedNames, queryTerms, termsOf } from './terms.ts';
import { similarities } from './vectors.ts';

/** BM25's textbook values. */
const K1 = 1.2;
const B = 0.75;
const PAIR_WEIGHT = 0.4;
const PAIR_WINDOW = 8;
const MEANING_WEIGHT = 0.5;
const CANDIDATES = 40;

export interface Search {
  text: string;
  kinds?: readonly Kind[];
  limit: number;
  vector?: Float32Array;
}

export interface Searched {
  index: IndexFile;
  /** Its vectors come from the model that embedded the query. */
  comparable: boolean;
}

export interface Ranked extends StoredChunk {
  /** A place in the list of indexes. */
  source: number;
  /** From 0 to 1. */
  score: number;
}

interface Candidate {
  source: number;
  id: number;
  score: number;
}

const saturate = (count: number, relativeLength: number): number =>
  (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));

/**
 * BM25 over these indexes as one collection, fused with the similarity of meaning where there are vectors. The best
 * candidates then gain for query words that stand together. No other index has any effect on a score.
 */
export function rank(sources: readonly Searched[], { text, kinds, limit, vector }: Search): Ranked[] {
  const indexes = sources.map(({ index }) => index);
  const wanted = KINDS.map((kind) => !kinds?.length || kinds.includes(kind));
  const total = indexes.reduce((sum, index) => sum + index.lengths.length, 0);
  const meanLength = indexes.reduce((sum, index) => sum + index.totalLength, 0) / total;
  const terms = queryTerms(text);
  const lexical = indexes.map((index) => new Float32Array(index.lengths.length));
  const rarities = new Map<string, number>();
  let best = 0;

  for (const term of new Set([...terms, ...askedNames(text)])) {
    const lists = indexes.map((index) => index.postings(term));
    const found = lists.reduce((sum, list) => sum + list.length, 0);
    const rarity = Math.log(1 + (total - found + 0.5) / (found + 0.5));
    rarities.set(term, rarity);
    indexes.forEach(({ lengths, kinds: kindOf }, source) => {
      const scores = lexical[source]!;
      for (const posted of lists[source]!) {
        const id = idOf(posted);
        if (!wanted[kindOf[id]!]) continue;
        best = Math.max(best, (scores[id]! += rarity * saturate(countOf(posted), lengths[id]! / meanLength)));
      }
    });
  }

  const meanings = vector && terms.length > 0 ? closeness(sources, vector) : [];
  const fuse = (source: number, id: number, words: number): number => {
    const meaning = meanings[source];
    const share = words / (best || 1);
    return meaning ? (1 - MEANING_WEIGHT) * share + MEANING_WEIGHT * meaning[id]! : share;
  };

  const candidates: Candidate[] = [];
  const room = Math.max(limit, CANDIDATES);
  indexes.forEach(({ kinds: kindOf }, source) => {
    const scores = lexical[source]!;
    for (let id = 0; id < scores.length; id++) {
      const score = fuse(source, id, scores[id]!);
      if (score <= (candidates[room - 1]?.score ?? 0) || !wanted[kindOf[id]!]) continue;
      candidates.splice(candidates.findLastIndex((other) => other.score >= score) + 1, 0, { source, id, score });
      candidates.length = Math.min(candidates.length, room);
    }
  });

  const scored = candidates.map(({ source, id }) => {
    const index = indexes[source]!;
    const chunk = index.chunks(id, 1)[0]!;
    const bonus = pairScore(terms, rarities, chunk, index.lengths[id]! / meanLength);
    return { chunk, source, id, words: lexical[source]![id]! + PAIR_WEIGHT * bonus };
  });
  best = Math.max(best, ...scored.map(({ words }) => words));
  return scored
    .map(({ chunk, source, id, words }) => ({ ...chunk, source, score: Number(fuse(source, id, words).toFixed(4)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** Models differ in their range of cosines, so each is scaled: 0 for an average chunk, 1 for the closest. */
function closeness(sources: readonly Searched[], query: Float32Array): (Float32Array | undefined)[] {
  const lists = sources.map(({ index, comparable }) => {
    const vectors = comparable ? index.vectors() : undefined;
    return vectors?.dimensions === query.length ? similarities(vectors, query) : undefined;
  });
  const present = lists.filter((list) => list !== undefined);
  let sum = 0;
  let count = 0;
  let most = -Infinity;
  for (const list of present) {
    count += list.length;
    for (let id = 0; id < list.length; id++) {
      sum += list[id]!;
      most = Math.max(most, list[id]!);
    }
  }
  const mean = sum / count;
  for (const list of present) {
    for (let id = 0; id < list.length; id++) list[id] = Math.max(0, list[id]! - mean) / (most - mean || 1);
  }
  return lists;
}

/** Scores each two neighbours of the query that stand close together in the chunk, as if they were one more term. */
function pairScore(terms: string[], rarities: Map<string, number>, chunk: StoredChunk, relativeLength: number): number {
  if (terms.length < 2) return 0;
  const words = termsOf(chunk.content);
  const places = new Map(terms.map((term): [string, number[]] => [term, []]));
  words.forEach((word, place) => places.get(word)?.push(place));
  return terms.slice(1).reduce((sum, second, before) => {
    const first = terms[before]!;
    if (first === second) return sum;
    const near = places.get(first)!.filter((at) => words.slice(at + 1, at + 1 + PAIR_WINDOW).includes(second));
    return sum + Math.min(rarities.get(first)!, rarities.get(second)!) * saturate(near.length, relativeLength);
  }, 0);
}
