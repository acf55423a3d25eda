import type { ExternalPerson } from '@bpms/identity';
import type { Settings } from '@bpms/kernel';
import { verifyAccessToken } from './access-tokens.ts';
import { openIssuers } from './issuers.ts';
import { personOf } from './person.ts';
import { reasonOf } from './problems.ts';

/** Checks an access token as the gateway would, short of its account. Rejects with the reason for a refusal. */
export async function diagnoseToken(settings: Settings, token: string): Promise<ExternalPerson> {
  try {
    const { issuer, claims } = await verifyAccessToken(openIssuers(settings), token);
    return personOf(issuer, claims);
  } catch (error) {
    throw new Error(reasonOf(error), { cause: error });
  }
}
