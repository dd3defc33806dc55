import type { Project } from '../../contracts/project.js';
import type { Testing, TestPlan } from '../../contracts/testing.js';
import { makeCommand } from '../../shared/make-command.js';
import { makeTestLines } from '../../shared/makefile.js';
import { scriptPath } from '../../shared/scripts.js';
import { parseCargoReport } from './report.js';

const CARGO_TEST = /(^|\s)cargo\s+(\+\S+\s+)?test\b/;

/** Features bring in tests that a bare command leaves out. */
async function plan(project: Project): Promise<TestPlan> {
  const lines = (await makeTestLines(project)).filter(
    (line) => CARGO_TEST.test(line) && !/\s(-p|--package)\b/.test(line),
  );
  const features = /\s(--all-features|--features[= ]([\w,/-]+|"[\w,/ -]+"))(?=\s|$)/.exec(lines.join(' '))?.[0] ?? '';
  return { command: (await makeCommand(project, CARGO_TEST)) ?? `cargo test --workspace${features}` };
}

export const testing: Testing = {
  manifests: ['Cargo.toml'],
  // Any source file may hold tests.
  countTests: (project) =>
    project.has('Cargo.toml') ? project.files.filter((file) => file.endsWith('.rs')).length : 0,
  isSetUp: (project) => project.installed('target'),
  plan,

  runners: [{ name: 'cargo', command: CARGO_TEST, parse: parseCargoReport }],
  hooks: { scripts: () => scriptPath('rust', 'hooks') },
  watchers: /^(cargo[ -]watch|bacon)(\s|$)/,
};
