const adapters = '^packages/(embedded|cluster)/';
const composition = '^packages/(assembly|cli)/';
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('kernel-stands-alone', { path: '^packages/kernel/' }, { path: '^packages/(?!kernel/)' }),
    forbid(
      'no-service-imports-another',
      { path: '^services/([^/]+)/' },
      { path: '^services/', pathNot: '^services/$1/' },
    ),
    forbid('only-the-cli-starts-services', { path: '^packages/(?!cli/)' }, { path: '^services/' }),
    forbid('only-the-cli-picks-adapters', { pathNot: [adapters, '^packages/cli/'] }, { path: adapters }),
    forbid('adapters-know-only-the-kernel', { path: adapters }, { path: '^packages/(?!kernel/|$1/)' }),
    forbid('features-do-not-compose', { path: '^packages/', pathNot: composition }, { path: composition }),
    forbid('console-uses-only-the-api', { path: '^packages/console/' }, { path: '^(packages/(?!console/)|services/)' }),
  ],
  options: {
    includeOnly: '^(packages|services)/',
    exclude: ['node_modules', '\\.test\\.ts$', '/testing/', '/dist/'],
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
