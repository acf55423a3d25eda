import type { Random } from '../random.ts';
import type { Stage } from '../stage.ts';
import type { Verdict } from '../verdict.ts';
import type { Ledger } from './ledger.ts';
import type { Tenant } from './tenants.ts';
import type { Visitor } from './visitor.ts';

/** What the workload and the checks share. */
export interface World {
  stage: Stage;
  tenants: Tenant[];
  ledger: Ledger;
  verdict: Verdict;
}

export interface Scene extends World {
  tenant: Tenant;
  visit: Visitor;
  random: Random;
}

/** What a client does in one go. It resolves with whether it got through, and may reject where it did not. */
export type Action = (scene: Scene) => Promise<boolean>;
