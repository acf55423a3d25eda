// A row's words and the members of its lists are both terms: `_word` and `_field=member`. Each is stored and indexed
// behind its tenant's number, so a search reads nothing of another tenant, and is followed by a space.

import type { AnyTable } from '@bpms/kernel';

const escape = (text: string): string =>
  text.replace(/[^a-z0-9\u0080-\uffff-]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`);

export const wordTerm = (word: string): string => `_${escape(word)} `;
export const memberTerm = (field: string, member: string): string => `_${escape(field)}=${escape(member)} `;

/** Of a row, or of the conditions that fix facets to one value. */
export const facetTerms = ({ facets = [] }: AnyTable, values: Record<string, unknown> = {}): string[] =>
  facets.flatMap((field) => (typeof values[field] === 'string' ? memberTerm(field, values[field]) : []));

export const storedTerms = (tenant: number, terms: readonly string[]): string =>
  terms.reduce((stored, term) => stored + tenant + term, '');

/** The words among a row's stored terms. */
export const storedWords = (stored: string): string => stored.replace(/\d+_[^ =]*=[^ ]* /g, '');

/** The FTS5 query for the rows of these tenants that have all the terms. */
export const matchAll = (tenants: readonly number[], terms: readonly string[]): string =>
  tenants.map((tenant) => `(${terms.map((term) => `"${tenant}${term}"`).join(' AND ')})`).join(' OR ');
