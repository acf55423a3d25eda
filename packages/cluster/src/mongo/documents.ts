import type { AnyTable, Change, Condition, Filter, Query, Row, Scalar, Where } from '@bpms/kernel';
import type { AnyBulkWriteOperation, Document } from 'mongodb';

/** A row, or what is left of a deleted one: that has no tenant, so no query finds it. */
export interface RowDocument {
  _id: string;
  tenant?: string;
  id?: string;
  words?: readonly string[];
  /** Of the last change. */
  position: string;
  /** The row's fields, prefixed. Declared ones are values and the others JSON text, which MongoDB cannot misread. */
  [field: `_${string}`]: unknown;
}

export const pathOf = (field: string): string => (field === 'id' ? 'id' : `__${field}`);

export function toRow<R extends Row>(table: AnyTable, document: RowDocument, withTenant: boolean): R {
  const row: Record<string, unknown> = { id: document.id };
  for (const [path, value] of Object.entries(document)) {
    if (!path.startsWith('__')) continue;
    const field = path.slice(2);
    row[field] = Object.hasOwn(table.fields, field) ? value : JSON.parse(value as string);
  }
  if (withTenant) row.tenant = document.tenant;
  return row as R;
}

function matching(field: string, condition: Condition): Document[] {
  const path = pathOf(field);
  if (condition === null || typeof condition !== 'object') return [{ [path]: { $eq: condition } }];
  return Object.entries(condition)
    .filter(([, value]) => value !== undefined)
    .map(([operator, value]) => {
      if (operator === 'has') return { [path]: { $eq: value } };
      const isRange = operator !== 'in' && operator !== 'ne';
      return { [path]: isRange && value === null ? { $in: [] } : { [`$${operator}`]: value } };
    });
}

const conditionsOf = (where: Where = {}): Document[] =>
  Object.entries(where).flatMap(([field, condition]) => (condition === undefined ? [] : matching(field, condition)));

const all = (conditions: Document[]): Document => (conditions.length > 0 ? { $and: conditions } : {});

export function toFilter({ tenant, where, anyOf, words }: Filter): Document {
  return all([
    { tenant: typeof tenant === 'string' ? tenant : { $gte: '' } },
    ...conditionsOf(where),
    ...(anyOf ? [anyOf.length > 0 ? { $or: anyOf.map((one) => all(conditionsOf(one))) } : { _id: { $in: [] } }] : []),
    ...(words?.length ? [{ words: { $all: words } }] : []),
  ]);
}

/** The rows that follow a page's last one. A range never matches null, which sorts first. */
export function following({ sort = 'id', descending }: Query, [value, id]: readonly [Scalar, string]): Document {
  const past = descending ? '$lt' : '$gt';
  if (sort === 'id') return { id: { [past]: id } };
  const path = pathOf(sort);
  const tied = { [path]: { $eq: value }, id: { [past]: id } };
  if (value === null) return descending ? tied : { $or: [tied, { [path]: { $ne: null } }] };
  return { $or: [tied, { [path]: { [past]: value } }, ...(descending ? [{ [path]: null }] : [])] };
}

/** One atomic write, which leaves a row alone if that has seen a later position. */
export function toOperation(table: AnyTable, change: Change): AnyBulkWriteOperation<RowDocument> {
  const { tenant, position } = change;
  const deleted = { _id: '$_id', position: { $literal: position } };
  if (change.op === 'delete-where') {
    const filter = all([{ tenant, position: { $lte: position } }, ...conditionsOf(change.where)]);
    return { updateMany: { filter, update: [{ $replaceWith: deleted }] } };
  }

  let changed: Document = deleted;
  if (change.op === 'set') {
    const fields: Document = { tenant, id: change.id, position, ...(change.words && { words: change.words }) };
    for (const [field, value] of Object.entries(change.fields)) {
      if (value === undefined || field === 'id') continue;
      fields[pathOf(field)] = Object.hasOwn(table.fields, field) ? value : JSON.stringify(value);
    }
    changed = { $mergeObjects: ['$$ROOT', { $literal: fields }] };
  }
  const update = [{ $replaceWith: { $cond: [{ $gt: ['$position', { $literal: position }] }, '$$ROOT', changed] } }];
  return { updateOne: { filter: { _id: `${tenant}:${change.id}` }, update, upsert: true } };
}
