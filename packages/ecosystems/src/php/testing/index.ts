import type { Project, RevisionFiles, Step } from '../../contracts/project.js';
import type { Report } from '../../contracts/results.js';
import type { Script, Testing, TestPlan } from '../../contracts/testing.js';
import { parseJunit } from '../../reports/junit.js';
import { scriptPath } from '../../shared/scripts.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files } from '../files.js';
import { readManifest } from '../manifest.js';

const PHPUNIT = /(^|[\s/])((simple-)?phpunit(\.phar)?|pest)(\s|$)/;
const SETTINGS = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
const INSTALLED_RUNNERS = ['vendor/bin/pest', 'vendor/bin/phpunit', 'vendor/bin/simple-phpunit'];

/** The lines of the script that a step such as `composer test` starts. One script names another as `@name`. */
async function scriptsStartedBy({ words, folder, builds }: Step, revision: RevisionFiles): Promise<Script[]> {
  const [program = '', ...args] = words;
  const name =
    program === 'composer' ? args.find((word) => !/^(-|run(-script)?$)/.test(word)) : /^@(.+)/.exec(program)?.[1];
  if (name === undefined) return [];
  const lines =
    Object.entries((await readManifest(revision, folder)).scripts).find(([script]) => script === name)?.[1] ?? [];
  return lines.map((line) => ({ line, script: name, folder, builds }));
}

async function plan(project: Project): Promise<TestPlan> {
  const installed = INSTALLED_RUNNERS.find((runner) => project.installed(runner));
  const { test } = (await readManifest(project)).scripts;
  if (installed && test && project.hasProgram('composer')) return { command: 'composer --no-interaction test' };

  const runner = installed ?? 'phpunit';
  if (SETTINGS.some((name) => project.has(name))) return { command: runner };
  const folder = ['tests', 'test', 'Tests'].find((name) => project.files.some((file) => file.startsWith(`${name}/`)));
  const bootstrap = ['tests/bootstrap.php', 'vendor/autoload.php'].find((file) => project.installed(file));
  return { command: `${runner}${bootstrap ? ` --bootstrap ${bootstrap}` : ''} ${folder ?? '.'}` };
}

function parse(report: string): Promise<Report> {
  return parseJunit(report, ({ file, class: className, name = '' }, test, fault) => {
    // Before version 10, a test that PHPUnit only frowns on is reported as an error.
    const outcome = /\\(RiskyTestError|OutputError|\w+CoveredCodeError)$/.test(fault?.type ?? '')
      ? { status: 'passed' as const }
      : test;
    // Pest puts the test's name after its file's.
    return { ...outcome, file: file?.split('::')[0], name: [className, name].filter(Boolean).join('::') };
  });
}

export const testing: Testing = {
  manifests: ['composer.json', ...SETTINGS],
  countTests: (project) => testFilesIn(files, project).filter((file) => file.endsWith('Test.php')).length,
  isSetUp: (project) => INSTALLED_RUNNERS.some((runner) => project.installed(runner)),
  plan,
  scriptsStartedBy,

  runners: [{ name: 'phpunit', command: PHPUNIT, parse }],
  hooks: {
    scripts: () => scriptPath('php', 'hooks'),
    neededFor: /\.php$/,
    files: ({ folder }) => ({ 'php/signoff.ini': `auto_prepend_file='${folder}/php/prepend.php'\n` }),
    // The empty entry stands for PHP's usual folder of settings.
    variables: ({ folder }) => [{ name: 'PHP_INI_SCAN_DIR', value: `:${folder}/php`, separator: ':' }],
  },
  watchers: /(^|[\s/])phpunit-watcher(\s|$)/,
  caseSuffix: / with data set (#\d+|".*")$/s,
};
