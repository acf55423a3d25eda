import { blankCondition } from './blank-condition.ts';
import { boundary } from './boundary.ts';
import { callActivity } from './call-activity.ts';
import { cancel } from './cancel.ts';
import { compensation } from './compensation.ts';
import { drawingOnly } from './drawing-only.ts';
import { escalation } from './escalation.ts';
import { eventKind } from './event-kind.ts';
import { eventReference } from './event-reference.ts';
import { expression } from './expression.ts';
import { gatewayConditions } from './gateway-conditions.ts';
import { ignoredProcess } from './ignored-process.ts';
import { implicitSplit } from './implicit-split.ts';
import { loop } from './loop.ts';
import { mapping } from './mapping.ts';
import { missingId } from './missing-id.ts';
import { mixedGateway } from './mixed-gateway.ts';
import { noProcess } from './no-process.ts';
import { plugin } from './plugin.ts';
import { pluginInputs } from './plugin-inputs.ts';
import { pluginVersion } from './plugin-version.ts';
import { rootDefinition } from './root-definition.ts';
import { scriptFormat } from './script-format.ts';
import { timer } from './timer.ts';
import { unsupportedActivity } from './unsupported-activity.ts';

export const FLEANS_RULES = [
  noProcess,
  missingId,
  rootDefinition,
  eventReference,
  timer,
  blankCondition,
  eventKind,
  escalation,
  cancel,
  boundary,
  mixedGateway,
  callActivity,
  loop,
  compensation,
  mapping,
  scriptFormat,
  pluginVersion,
  unsupportedActivity,
  implicitSplit,
  gatewayConditions,
  expression,
  plugin,
  pluginInputs,
  ignoredProcess,
  drawingOnly,
];
