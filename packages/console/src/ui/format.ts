export const count = (value: number): string => value.toLocaleString();

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

/** `filing_bulk_close` and `dueDate` as "Filing bulk close" and "Due date". */
export function humanize(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[_-]/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export const choices = (...values: string[]): { value: string; label: string }[] =>
  values.map((value) => ({ value, label: humanize(value) }));
