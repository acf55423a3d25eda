import { ruleKey, type CatalogState, type Rule } from './catalog.ts';
import { readableSources } from './readable.ts';

const rules: Rule[] = [
  { scope: 'project', name: 'PAYMENTS', roleIds: ['teller'], groups: ['/payments'] },
  { scope: 'repo', name: 'fraud', roleIds: [], groups: ['/risk'] },
];
const sources = [
  ['payments', 'ledger'],
  ['payments', 'fraud'],
  ['office', 'handbook'],
];
const state = {
  entries: new Map(sources.map(([project, repo]) => [repo, { source: { project, repo, url: `/${repo}` }, index: {} }])),
  rules: new Map(rules.map((rule) => [ruleKey(rule.scope, rule.name), rule])),
  bound: new Map(),
} as unknown as CatalogState;

it.each([
  [[], undefined, ['handbook']],
  [['teller'], undefined, ['handbook', 'ledger']],
  [[], ['/payments'], ['handbook', 'ledger']],
  [[], ['/risk'], ['handbook']],
  [['teller'], ['/risk'], ['fraud', 'handbook', 'ledger']],
  [['/payments'], ['teller'], ['handbook']],
])('lets roles %j with groups %j read %j', (roleIds, groups, repos) => {
  expect(readableSources(state, { roleIds, tokenOptions: { groups } }, {}).map(({ source }) => source.repo)).toEqual(
    repos,
  );
});
