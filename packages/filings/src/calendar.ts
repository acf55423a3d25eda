import { auditable, defineTool, SIGNED_IN, type Access, type Caller, type Tool } from '@bpms/kernel';
import { z } from 'zod';

const SETTING = 'time-zone';

export const day = auditable(z.iso.date('Expected a date as YYYY-MM-DD'));

const formats = new Map<string, Intl.DateTimeFormat>();

function dayIn(timeZone: string, time: number): string {
  // Swedish dates are written as ISO 8601.
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  formats.set(timeZone, format);
  return format.format(time);
}

const timeZoneOf = ({ settings }: Caller): string => (settings.get(SETTING) as string | undefined) ?? 'UTC';

/** The calendar day in the caller's tenant. */
export const today = (caller: Caller): string => dayIn(timeZoneOf(caller), Date.now());

const timeZone = z.string().transform((name, context) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    context.addIssue('Expected an IANA time zone, such as America/Bogota');
    return z.NEVER;
  }
});

export function calendarTools(access: Access): Tool[] {
  const output = z.object({ timeZone: z.string(), today: z.string() });
  return [
    defineTool({
      name: 'calendar_get',
      description: "Gives today's date and the tenant's time zone, for working out due dates.",
      toolset: 'filings',
      authorities: [SIGNED_IN],
      behavior: 'read-only',
      route: { method: 'get', path: '/calendar' },
      input: z.strictObject({}),
      output,
      run: (_input, { caller }) => ({ timeZone: timeZoneOf(caller), today: today(caller) }),
    }),
    defineTool({
      name: 'calendar_set',
      description: "Sets the tenant's time zone, which decides when a day and a month end.",
      toolset: 'filings',
      authorities: ['calendar.manage'],
      behavior: 'mutating',
      route: { method: 'put', path: '/calendar' },
      input: z.strictObject({ timeZone: auditable(timeZone).describe('An IANA name, such as America/Bogota.') }),
      output,
      async run({ timeZone }, { origin }) {
        await access.changeSetting(origin, SETTING, () => timeZone);
        return { timeZone, today: dayIn(timeZone, Date.now()) };
      },
    }),
  ];
}
