import { ConfigurationError } from '@bpms/kernel';
import { fillWithSampleData } from '@bpms/sample-data';
import { signedInApi } from './saved-session.ts';

export async function sampleData(options: { filings: string }): Promise<void> {
  if (!/^[1-9]\d*$/.test(options.filings)) throw new ConfigurationError('--filings takes a whole number from 1.');
  const counts = await fillWithSampleData(signedInApi().tool, { filings: Number(options.filings) });
  const listed = Object.entries(counts).map(([name, count]) => `${name}: ${count}`);
  console.log(`Generated sample data. ${listed.join(', ')}.`);
}
