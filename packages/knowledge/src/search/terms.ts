import { searchWords } from '@bpms/kernel';
import { stem } from 'porter2';

const TOKEN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}_]*/gu;
const IDENTIFIER_GAP = /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=[\p{Lu}\p{N}])(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\p{N})/u;
const MAX_TOKEN = 128;
const REMEMBERED_TOKENS = 200_000;
const MAX_QUERY_TERMS = 64;
const FILLER = new Set(
  (
    'a about an and are as at be been being but by can could did do does for from had has have how i if in into is it ' +
    'its me my no not of on or our s should such than that the their then there these they this those to was we were ' +
    'what when where which who why will with would you your'
  ).split(' '),
);

function remembered(find: (text: string) => string[]): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) => {
    let terms = known.get(text);
    if (!terms) {
      if (known.size >= REMEMBERED_TOKENS) known.clear();
      known.set(text, (terms = find(text)));
    }
    return terms;
  };
}

const stemsOf = (word: string): string[] => searchWords(word).map(stem);
const stemsOfPart = remembered(stemsOf);

/** `retryPolicy` gives both of its words and itself, so that an exact name outranks its words found apart. */
const termsOfToken = remembered((token) => {
  const parts = token.split(IDENTIFIER_GAP).filter(Boolean);
  return parts.flatMap(stemsOfPart).concat(parts.length > 1 ? stemsOf(parts.join('')) : []);
});

// Scripts written without spaces have long tokens, which must not be lost.
const tokensOf = (text: string): string[] =>
  (text.match(TOKEN) ?? []).flatMap((token) => (token.length > MAX_TOKEN ? (token.match(/.{1,128}/gu) ?? []) : token));

/** The stemmed words of a text, in order. */
export function termsOf(text: string): string[] {
  const terms: string[] = [];
  for (const token of tokensOf(text)) for (const term of termsOfToken(token)) terms.push(term);
  return terms;
}

const nameTerm = (name: string): string => `=${searchWords(name).join('')}`;

/** The term by which a declaration is told from the many uses of its name. */
export function declaredName(symbol: string): string {
  return nameTerm(symbol.slice(symbol.lastIndexOf('.') + 1));
}

/** The names that a query may be asking for: its only word, or those of its words that are spelt like identifiers. */
export function askedNames(query: string): string[] {
  const words = query.match(/[\p{L}\p{N}_-]+/gu) ?? [];
  return words
    .filter((word) => words.length === 1 || IDENTIFIER_GAP.test(word))
    .slice(0, MAX_QUERY_TERMS)
    .map(nameTerm);
}

/** No character of a query has a meaning of its own. Filler words count only when there are no others. */
export function queryTerms(query: string): string[] {
  const tokens = tokensOf(query);
  const telling = tokens.filter((token) => !FILLER.has(token.toLowerCase()));
  return (telling.length > 0 ? telling : tokens).flatMap(termsOfToken).slice(0, MAX_QUERY_TERMS);
}
