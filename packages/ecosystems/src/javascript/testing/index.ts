import type { Project } from '../../contracts/project.js';
import type { Testing, TestPlan } from '../../contracts/testing.js';
import { makeTestTarget } from '../../shared/makefile.js';
import { testFilesIn } from '../../shared/test-files.js';
import { files, NODE_MODULES } from '../files.js';
import { detectBuild } from './build.js';
import { scriptCommand, scriptsStartedBy } from './package-scripts.js';
import { hooks, runners } from './runners.js';
import { commandWithoutScript, usesBunTest, usesNodeTest } from './without-script.js';

const RUNNER_ADVICE = 'With no tests here yet, use vitest if it is installed, and node:test otherwise';

async function countTests(project: Project): Promise<number> {
  // A project in another language often keeps a package.json, with no test file, for its tooling.
  if (await scriptCommand('test', project)) return testFilesIn(files, project).length + 0.5;
  const tests = testFilesIn(files, project);
  if (await usesBunTest(project)) return tests.length;
  if (tests.length > 0 && project.has('package.json') && (await makeTestTarget(project))) return 0.5;
  return (await usesNodeTest(project)) ? 0.25 : 0;
}

async function isSetUp(project: Project): Promise<boolean> {
  const hasDependencies = /dependencies"/i.test(await project.text('package.json'));
  return project.installed(NODE_MODULES) || !hasDependencies;
}

async function plan(project: Project, example = 'example.test.js'): Promise<TestPlan> {
  return { command: (await scriptCommand('test', project)) ?? (await commandWithoutScript(project, example)) };
}

export const testing: Testing = {
  manifests: ['package.json'],
  countTests,
  isSetUp,
  plan,
  firstTests: [
    { language: 'javascript', source: /\.([cm]?js|jsx)$/, advice: `JavaScript. ${RUNNER_ADVICE}`, plan },
    {
      language: 'typescript',
      source: /\.([cm]?ts|tsx)$/,
      advice: `TypeScript. ${RUNNER_ADVICE}`,
      plan: (project) => plan(project, 'example.test.ts'),
    },
  ],
  detectBuild,
  scriptsStartedBy,

  runners,
  hooks,
  watchers: /(^|[\s/])(nodemon|chokidar|onchange|npm-watch|tsx watch|tsc( .*)? -w)(\s|$)/,
};
