import { describeFinding, type Finding } from '@bpms/bpmn';
import type { Version } from './draft.ts';

const LISTED = 8;

/** Findings come in order of importance. Those past the first few are named by their codes. */
function list(findings: readonly Finding[]): string {
  const lines = findings.slice(0, LISTED).map(describeFinding);
  const rest = findings.slice(LISTED);
  if (rest.length > 0) lines.push(`More of these kinds: ${[...new Set(rest.map(({ code }) => code))].join(', ')}.`);
  return lines.map((line) => `- ${line}`).join('\n');
}

/** What the platform itself says about the turn's changes, since a model may pass over it. */
export function changeRemarks({ ok, findings }: Version, refusal: string | undefined): string[] {
  const fresh = findings.filter(({ isNew, severity }) => isNew && (ok || severity === 'error'));
  const heading = ok ? 'Worth a look in the change:' : 'I am not proposing this change, because it has these faults:';
  return [
    ...(refusal ? [`My last change to the diagram could not be made. ${refusal}`] : []),
    ...(fresh.length > 0 ? [`${heading}\n${list(fresh)}`] : []),
  ];
}

export function oldFaultsRemark({ findings }: Version): string | undefined {
  const old = findings.filter(({ isNew }) => !isNew);
  return old.length > 0
    ? `The diagram already had these faults. Ask me, and I will repair them:\n${list(old)}`
    : undefined;
}
