import { shellQuote } from '@signoff/core/system';
import type { Hooks, Runner } from '../../contracts/testing.js';
import { parseEvents } from '../../reports/events.js';
import { parseJunit } from '../../reports/junit.js';
import { scriptPath } from '../../shared/scripts.js';

export const runners: readonly Runner[] = [
  {
    name: 'pytest',
    command: /(^|[\s/])(pytest|py\.test)(\s|$)/,
    selects: true,
    parse: (report) => (report.startsWith('<') ? parseJunit(report) : parseEvents(report)),
  },
  {
    name: 'unittest',
    command: /\s-m\s*(unittest\b|django test\b)|manage\.py test\b/,
    selects: true,
    parse: parseEvents,
  },
];

export const hooks: Hooks = {
  scripts: () => scriptPath('python', 'hooks'),
  before: 'python/add-stand-ins.sh',
  variables({ folder, root, bail, ownReport }) {
    const pytestFlags = ['--tb=short', bail ? '-x' : '--continue-on-collection-errors'];
    // In case the command keeps our plugin from loading. If it loads, it takes this flag back.
    if (!ownReport) pytestFlags.push(shellQuote(`--junitxml=${folder}/reports/pytest.xml`));
    return [
      { name: 'PYTHONPATH', value: `${folder}/python`, separator: ':' },
      { name: 'PYTEST_ADDOPTS', value: pytestFlags.join(' '), separator: ' ' },
      // Python trusts a .pyc whose source has the same size and second.
      { name: 'PYTHONPYCACHEPREFIX', value: `${folder}/bytecode` },
      { name: 'SIGNOFF_ROOT', value: root },
    ];
  },
};
