export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

// Neighbouring audit records often share a millisecond, and formatting one costs as much as hashing a record.
let formatted = { time: NaN, text: '' };

/** A time as answers and records spell it. */
export function isoTime(time: number): string {
  if (time !== formatted.time) formatted = { time, text: new Date(time).toISOString() };
  return formatted.text;
}
