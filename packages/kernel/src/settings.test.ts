import { z } from 'zod';
import { ConfigurationError } from './problem.ts';
import { createSettings, duration, limit } from './settings.ts';

it('trims a variable, and takes an empty one as unset', () => {
  const settings = createSettings({ A: ' value\n', B: ' ' });
  expect(['A', 'B'].map((name) => settings.env(name, z.string().default('unset')))).toEqual(['value', 'unset']);
});

it('names a bad variable without repeating its value', () => {
  const read = () => createSettings({ KEY: 'hunter2' }).env('KEY', z.url());
  expect(read).toThrow(ConfigurationError);
  expect(read).toThrow(/^KEY is not valid\.(?!.*hunter2)/);
});

it('says so when a variable that is needed is not set', () => {
  expect(() => createSettings({ KEY: '' }).env('KEY', z.string())).toThrow(/^KEY must be set\.$/);
});

it('reads a limit from the file, or else its default', () => {
  const settings = createSettings({}, { bpms: { limits: { rows: 5, pages: null, bytes: 0 } } });
  expect(['rows', 'pages', 'other'].map((name) => limit(settings, name, 9))).toEqual([5, 9, 9]);
  expect(() => limit(settings, 'bytes', 9)).toThrow('bpms.limits.bytes is not valid.');
  settings.rejectUnknown();
});

it.each([
  [{ bpms: { limits: { row: 5 } } }, 'bpms.limits.row in the configuration file is not a setting.'],
  [{ bpms: { 'limits.rows': 5 } }, 'must be nested'],
  [{ bpms: { limits: 5 } }, 'bpms.limits must hold named settings.'],
])('refuses the file %j', (document, message) => {
  const settings = createSettings({}, document);
  limit(settings, 'rows', 9);
  expect(() => settings.rejectUnknown()).toThrow(message);
});

it('reads a time only with its unit', () => {
  expect(['500ms', '1.5 S', '7d'].map((text) => duration.parse(text))).toEqual([500, 1500, 604_800_000]);
  expect([30, '30', '0s', '-1s'].filter((text) => duration.safeParse(text).success)).toEqual([]);
});
