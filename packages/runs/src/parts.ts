import type { Apps } from '@bpms/apps';
import type { Identity } from '@bpms/identity';
import type { Core } from '@bpms/kernel';
import type { Models } from '@bpms/models';
import type { Notifications } from '@bpms/notifications';
import type { Confirmations } from '@bpms/tools';
import type { Webhooks } from '@bpms/webhooks';
import type { Job, Work } from '@bpms/work';
import type { Limits } from './limits.ts';
import type { MemberKeys } from './member-keys.ts';
import type { Run, RunEvent } from './run.ts';

/** The features that runs stand on. */
export interface RunDependencies {
  apps: Apps;
  confirmations: Confirmations;
  identity: Identity;
  models: Models;
  notifications: Notifications;
  webhooks: Webhooks;
}

export interface RunParts extends Core, RunDependencies {
  limits: Limits;
  memberKeys: MemberKeys;
}

export type RunWork = Work<Run, RunEvent>;
export type RunJob = Job<Run, RunEvent>;
