import { foldText } from '@bpms/kernel';
import { z } from 'zod';

export const text = (max: number): z.ZodString => z.string().trim().max(max);

/** A reason, or a few words for the history. */
export const note = text(2000).optional();

export const countOf = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** The same for spellings that differ only in case, accents or spacing. */
export const spellingKey = (name: string): string => foldText(name).replace(/\s+/g, ' ').trim();
