import type { Limits } from '../limits.ts';
import { controlFlow } from '../model/control-flow.ts';
import type { Diagram } from '../model/diagram.ts';
import { isScope, typeOf } from '../model/kinds.ts';
import type { Finding, Report, Target } from '../results.ts';
import type { XmlElement } from '../xml/element.ts';
import { fleansContexts } from './fleans/profile.ts';
import { FLEANS_RULES } from './fleans/rules.ts';
import type { Rule } from './rule.ts';
import { SOUNDNESS_RULES } from './soundness/rules.ts';
import { playTokenGame } from './soundness/token-game.ts';
import { STRUCTURE_RULES } from './structure/rules.ts';

const MAX_FINDINGS = 100;

interface Found {
  finding: Omit<Finding, 'isNew'>;
  element: XmlElement;
  key: string;
}

export interface Checked {
  found: Found[];
  soundness: Report['soundness'];
}

function run<Context>(diagram: Diagram, rules: Rule<Context>[], context: Context): Found[] {
  return rules.flatMap(({ code, check }) =>
    Array.from(
      check(context),
      ({ element, message, remedy, severity = 'error', refusedBy = 'nothing', key = message }) => ({
        finding: { code, severity, element: diagram.handle(element), message, remedy, refusedBy },
        element,
        key: `${code} ${key}`,
      }),
    ),
  );
}

const identity = ({ finding, key }: Found): string => `${finding.element} ${key}`;

/** Runs the profile for each converter that the version may have, and notes where they disagree. */
function checkForFleans(diagram: Diagram, target: Target): Found[] {
  const runs = fleansContexts(diagram, target).map(
    (context) => new Map(run(diagram, FLEANS_RULES, context).map((found) => [identity(found), found])),
  );
  return [...new Map(runs.toReversed().flatMap((results) => [...results]))].map(([id, found]) => {
    const refusals = runs.filter((results) => results.get(id)?.finding.refusedBy === 'converter').length;
    const disputed = refusals > 0 && refusals < runs.length;
    return disputed ? { ...found, finding: { ...found.finding, refusedBy: 'some-converters' } } : found;
  });
}

export function check(diagram: Diagram, target: Target | undefined, limits: Limits): Checked {
  const elements = diagram.elements();
  const scopes = elements.filter((element) => isScope(element) && typeOf(element) !== 'adHocSubProcess');
  const graphs = scopes.map((scope) => controlFlow(diagram, scope));
  const structural = run(diagram, STRUCTURE_RULES, { diagram, elements, graphs });
  const budget = { states: limits.states };
  const games = graphs.map((graph) => playTokenGame(diagram, graph, budget));
  const behavioural = games.flatMap((game) => run(diagram, SOUNDNESS_RULES, game));
  const unsound = [
    ...behavioural.filter(({ finding }) => finding.severity === 'error'),
    ...structural.filter(({ finding }) => ['structure.unreachable', 'structure.endless-loop'].includes(finding.code)),
  ];
  return {
    found: [...structural, ...behavioural, ...(target ? checkForFleans(diagram, target) : [])],
    soundness: unsound.length > 0 ? 'unsound' : games.every((game) => game.decided) ? 'sound' : 'undecided',
  };
}

/** A fault is old if the baseline had it at the same id or, where an edit changed the id, at the same element. */
export function report({ found, soundness }: Checked, baseline: Checked | undefined): Report {
  const old = new Set(baseline?.found.map(identity));
  const oldIds = new Map(baseline?.found.map(({ element, finding }) => [element, finding.element]));
  const weight = ({ isNew, severity, refusedBy }: Finding): number =>
    (severity === 'error' ? (isNew ? 6 : 2) : 0) +
    Number(refusedBy === 'converter') +
    Number(refusedBy !== 'nothing') / 2;
  const findings = found
    .map(({ finding, element, key }) => ({
      ...finding,
      isNew: !old.has(`${oldIds.get(element) ?? finding.element} ${key}`),
    }))
    .sort((a, b) => weight(b) - weight(a));
  return {
    ok: !findings.some(({ isNew, severity }) => isNew && severity === 'error'),
    soundness,
    findings: findings.slice(0, MAX_FINDINGS),
    omitted: Math.max(0, findings.length - MAX_FINDINGS),
  };
}
