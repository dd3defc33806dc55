import type { Project } from '../../contracts/project.js';
import type { Testing, TestPlan } from '../../contracts/testing.js';
import { makeCommand } from '../../shared/make-command.js';
import { makeTestLines } from '../../shared/makefile.js';
import { scriptPath } from '../../shared/scripts.js';
import { parseGoReport } from './report.js';

const GO_TEST = /(^|\s)go\s+(-C[\s=]\S+\s+)?test\b/;

function countTests(project: Project): number {
  if (!project.has('go.mod')) return 0;
  const nested = project.files.filter((file) => file.endsWith('/go.mod')).map((file) => file.replace(/go\.mod$/, ''));
  const isOwn = (file: string): boolean => !nested.some((folder) => file.startsWith(folder));
  return project.files.filter((file) => file.endsWith('_test.go') && isOwn(file)).length;
}

/** Build tags bring in tests that a bare command leaves out, and some tests fail only under the race detector. */
async function plan(project: Project): Promise<TestPlan> {
  const lines = (await makeTestLines(project)).filter((line) => GO_TEST.test(line));
  const tags = /\s--?tags[= ]([\w,.]+|"[\w,. ]+"|'[\w,. ]+')(\s|$)/.exec(lines.join(' '))?.[1];
  const race = lines.some((line) => /\s-race(\s|$)/.test(line));
  const direct = ['go test', race && '-race', tags && `-tags ${tags}`, './...'].filter(Boolean).join(' ');
  return { command: (await makeCommand(project, GO_TEST)) ?? direct };
}

export const testing: Testing = {
  manifests: ['go.mod'],
  stopsAtNestedProjects: true,
  countTests,
  isSetUp: (project) => project.hasProgram('go'),
  plan,

  runners: [{ name: 'go', command: GO_TEST, parse: parseGoReport }],
  hooks: {
    scripts: () => scriptPath('go', 'hooks'),
    files: ({ files }): Record<string, string> => (files ? { 'go/chosen': files.join('\0') } : {}),
  },
  caseSuffix: /(?<=(^|::)Test\w*)\/.*$/s,
};
