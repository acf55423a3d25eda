export const count = (value: number): string => value.toLocaleString();

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

/** `filing_bulk_close` and `dueDate` as "Filing bulk close" and "Due date". */
export function humanize(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export interface Choice {
  value: string;
  label: string;
}

export const choices = (...values: string[]): Choice[] => values.map((value) => ({ value, label: humanize(value) }));

export const labelled = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
