import { shellQuote } from '@signoff/core/system';
import type { Project } from '../../contracts/project.js';
import type { Hooks, Runner, Testing, TestPlan } from '../../contracts/testing.js';
import { parseEvents } from '../../reports/events.js';
import { mentions } from '../../shared/mentions.js';
import { scriptPath } from '../../shared/scripts.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files } from '../files.js';

const RAKE_TEST_TASK = /TestTask\.(new|create)(?!\s*\(?\s*[:'"](?!test\b))|^\s*task\W+test\b/m;

/** Whether the user has run `bundle install`. Without it, the gems on the machine are all that there is. */
async function hasBundle(project: Project): Promise<boolean> {
  return (
    project.installed('Gemfile.lock') && project.hasProgram('bundle') && project.succeeds('bundle check --dry-run')
  );
}

async function plan(project: Project): Promise<TestPlan> {
  const tests = testFilesIn(files, project);
  const helpers = ['spec/spec_helper.rb', 'spec/helper.rb'];
  const specsAreRspec =
    project.has('.rspec') || !(await mentions(project, [...helpers, ...tests], /require.*minitest/));
  const specs = specsAreRspec ? tests.filter((file) => /^spec\/.*_spec\.rb$/.test(file)) : [];
  const others = tests.filter((file) => /^(test\/|[^/]*$)/.test(file) || (!specsAreRspec && file.startsWith('spec/')));

  const prefix = (await hasBundle(project)) ? 'bundle exec ' : '';
  const commands = specs.length > 0 ? [`${prefix}rspec`] : [];
  if (others.length > 0 || specs.length === 0)
    commands.push(await minitestCommand(project, prefix, others.length > 0 ? others : tests));
  return { command: commands.join(' && '), searchPaths: { RUBYLIB: ['lib'] } };
}

async function minitestCommand(project: Project, prefix: string, tests: readonly string[]): Promise<string> {
  if (project.has('bin/rails') && project.has('config/application.rb')) return 'bin/rails test';
  // A Rakefile often loads gems for other tasks, which only the bundle has.
  const rakefileLoads = async (): Promise<boolean> => prefix !== '' || project.succeeds('rake --tasks');
  if (RAKE_TEST_TASK.test(await project.text('Rakefile')) && (await rakefileLoads())) return `${prefix}rake test`;

  const folders = [...new Set(tests.map((file) => (file.includes('/') ? `${file.split('/')[0]}/**/` : '')))];
  const globs = folders.map((folder) => `./${folder}{*_test,test_*,*_spec,spec_*,tc_*}.rb`);
  const script = `Dir.glob(${JSON.stringify(globs)}).sort.each { |file| require file }`;
  return `${prefix}ruby -Itest -Ispec -e ${shellQuote(script)}`;
}

const runners: readonly Runner[] = [
  { name: 'rspec', command: /(^|[\s/])rspec(\s|$)/, selects: true, parse: parseEvents },
  // It stands for test-unit too, as a command does not show which of the two it will start.
  { name: 'minitest', command: /(^|[\s/])((rake|rails) test|ruby .*-I ?test)(\s|$)/, parse: parseEvents },
];

const hooks: Hooks = {
  scripts: () => scriptPath('ruby', 'hooks'),
  neededFor: /\.rb$/,
  files: ({ files: chosen }): Record<string, string> => (chosen ? { 'ruby/chosen': chosen.join('\0') } : {}),
  variables: ({ folder, root }) => [
    { name: 'SIGNOFF_ROOT', value: root },
    { name: 'RUBYLIB', value: `${folder}/ruby`, separator: ':' },
    { name: 'RUBYOPT', value: '-rsignoff_hooks', separator: ' ' },
  ],
};

export const testing: Testing = {
  manifests: ['Gemfile', 'Rakefile', '.rspec'],
  countTests: (project) => testFilesIn(files, project).length,
  isSetUp: hasBundle,
  plan,

  runners,
  hooks,
  watchers: /^(bundle exec )?(guard|rerun)(\s|$)/,
};
