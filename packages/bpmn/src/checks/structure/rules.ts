import { boundaryHost } from './boundary-host.ts';
import { brokenReference } from './broken-reference.ts';
import { deadEnd } from './dead-end.ts';
import { duplicateId } from './duplicate-id.ts';
import { endlessLoop } from './endless-loop.ts';
import { eventGatewayTarget } from './event-gateway-target.ts';
import { illegalFlow } from './illegal-flow.ts';
import { missingEnd } from './missing-end.ts';
import { missingStart } from './missing-start.ts';
import { startTrigger } from './start-trigger.ts';
import { unreachable } from './unreachable.ts';

export const STRUCTURE_RULES = [
  duplicateId,
  brokenReference,
  illegalFlow,
  boundaryHost,
  missingStart,
  missingEnd,
  deadEnd,
  unreachable,
  endlessLoop,
  eventGatewayTarget,
  startTrigger,
];
