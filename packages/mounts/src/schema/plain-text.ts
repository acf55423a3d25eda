import { startOf } from '@bpms/kernel';

/** Leaves out the characters that a model would read but the person who accepts the text cannot see. */
export function plainText(text: string, maxChars: number): string {
  const visible = text
    .slice(0, 4 * maxChars)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, '')
    .trim();
  return visible.length > maxChars ? `${startOf(visible, maxChars - 1)}…` : visible;
}
