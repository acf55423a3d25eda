import { deadActivity } from './dead-activity.ts';
import { deadlock } from './deadlock.ts';
import { lackOfSynchronization } from './lack-of-synchronization.ts';
import { undecided } from './undecided.ts';

export const SOUNDNESS_RULES = [deadlock, lackOfSynchronization, deadActivity, undecided];
