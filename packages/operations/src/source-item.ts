import type { ProblemBody } from '@bpms/kernel';

/** One item of a bulk operation: the input for its tool, or why the row gives none. */
export type SourceItem<Item> = {
  /** The row of the file. By default the place in the list, from 1. */
  row?: number;
  /** What a person calls it, such as a number or an email. */
  label?: string;
} & ({ input: Item; problem?: undefined } | { input?: undefined; problem: Pick<ProblemBody, 'code' | 'detail'> });
