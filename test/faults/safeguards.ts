import type { Patch } from './build-copy.ts';
import type { Check } from './verdict.ts';

const without = (check: Check, file: string, from: RegExp, to = ''): Patch & { check: Check } => ({
  check,
  file,
  from,
  to,
});

/** For each check, a change to the build that it must notice. The product itself has no such switches. */
export const SAFEGUARDS = {
  'sign-out': without('revoked', 'identity/src/judge.ts', /!state\.endedSessions\.has\(id\) && /),
  revocation: without('revoked', 'identity/src/judge.ts', /token\d*\?\.userId !== userId\d*/, 'false'),
  'tenant-in-stream': without(
    'foreignId',
    'filings/src/filings/filing-store.ts',
    /(FILING, )[\w.]+\.tenant/g,
    '$1"all"',
  ),
  'tenant-in-conversation': without(
    'foreignText',
    'agent/src/conversation.ts',
    /"conversation", tenant, userId/,
    '"conversation", "all", "all"',
  ),
  'provider-choice': without('provider', 'models/src/selector.ts', /if \(choice\) return/, 'if (false) return'),
  'audit-intent': without('intent', 'tools/src/pipeline.ts', /await record\("started".*/),
  'batch-intent': without('intent', 'tools/src/batch.ts', /await audit\.record\(\{ \.\.\.\w+, outcome: "started".*/),
  'upload-intent': without('intent', 'files/src/upload-routes.ts', /await audit\.record\(.*outcome: "started".*/),
  'refusal-record': without('recorded', 'tools/src/pipeline.ts', /await record\("refused", \{ code: .*/),
  'store-before-done': without(
    'durable',
    'agent/src/turns.ts',
    /(plan\.store\(\{.*?\}\))/,
    'setTimeout(() => $1.catch(() => {}), 300)',
  ),
  // It also slows the projections, which by itself would only delay a query.
  'wait-for-read-model': without(
    'readBack',
    'kernel/src/views.ts',
    /log\.head\(projection\.categories\)/,
    '(GATHER_MS = 500, LOG_START)',
  ),
  authorities: without('absent', 'tools/src/admission.ts', /!tool\.authorities\.every\(.*\)/, 'false'),
  'command-id': without('once', 'kernel/src/aggregate.ts', /folded\.commands\.has\(origin\.commandId\)/, 'false'),
  'outside-claim': without('once', 'mounts/src/calls.ts', /once\d*\(context\d*, (send\d*)\)/, '$1()'),
  'lease-expiry': without('ends', 'work/src/worker.ts', /state\.revision !== revision/, '$& || state.lease'),
  'webhook-on-end': without('webhook', 'runs/src/ending.ts', /await webhooks\.send\(.*/),
  confirmation: without('approval', 'tools/src/pipeline.ts', /tool\.behavior === "destructive"/, 'false'),
  'closing-in-read-model': without(
    'readModel',
    'filings/src/filings/filing-rows.ts',
    /case "FilingReopened":/,
    '$& return;',
  ),
  'pure-projection': without('rebuild', 'filings/src/filings/filing-rows.ts', /meta\d*\.time/, 'Date.now()'),
  'inert-projection': without(
    'inert',
    'webhooks/src/delivery.ts',
    /project\(.*\) \{/,
    '$& if (event.url) fetch(event.url, { method: "POST", body: "{}" }).catch(() => {});',
  ),
  signature: without(
    'verifies',
    'audit/src/checkpoint.ts',
    /\[FORMAT, tenant, records, hash\d*, /,
    '[FORMAT, tenant, records, ',
  ),
  'hash-chain': without('tampering', 'audit/src/checkpoint.ts', /previous \+ line/, 'previous'),
  tombstones: without('erased', 'erasure/src/shredder.ts', /await log\.erase\(stream\);/),
  'file-deletion': without('erased', 'erasure/src/sweeps.ts', /await blobs\.delete\(key\);/),
  overwriting: without('erased', 'embedded/src/log/log.worker.ts', /secure_delete = ON/, 'secure_delete = OFF'),
};
