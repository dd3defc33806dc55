import path from 'node:path';
import { SetupError, type Revision } from '@signoff/core';
import {
  detectBuild,
  detectSuites,
  FIRST_TESTS,
  runnersOf,
  stepsOf,
  watchingStep,
  type DetectedSuite,
  type Detection,
  type Project,
  type Step,
  type TestLanguage,
} from '@signoff/ecosystems';
import type { Tree, Workspace } from '@signoff/workspace';
import { allOf, inFolder, typedCommand } from './command-line.js';
import { projectOf } from './project.js';
import type { SuiteRun } from './results.js';
import { filesAt } from './revision-files.js';
import { runSuites, type RunOptions } from './run.js';

export interface SuiteOptions {
  /** The test command. By default it is detected. */
  command?: string;
  /** Runs before the tests. By default it is detected where tests load built output. */
  build?: string;
  /** A glob for the JUnit files that the command writes, relative to the workspace. */
  report?: string;
  /** The language whose usual runner to take when the project has no tests yet. */
  fallback?: TestLanguage;
}

/** All of a project's tests, run as one. */
export interface Suite {
  readonly command: string;
  readonly build?: string;
  /** The names of the runners that the command is known to start. */
  readonly runners: readonly string[];
  /** A sentence that tells an agent how to run the tests. */
  readonly description: string;
  /** What the command leaves untested, a sentence each. */
  readonly gaps: readonly string[];
  /** Whether a run can be held to some test files. */
  readonly selects: boolean;
  /** The simple commands that `command` leads to. */
  readonly steps: readonly Step[];
  /** Builds, then runs the tests. Rejects only when the signal aborts. */
  run(tree: Tree, options: RunOptions): Promise<SuiteRun>;
}

/** Finds how `revision`, by default the files on disk, is tested. Throws a SetupError when there is no way. */
export async function openSuite(workspace: Workspace, options: SuiteOptions = {}, revision?: Revision): Promise<Suite> {
  const { root } = workspace;
  const project = projectOf(workspace, await filesAt(workspace, revision ?? (await workspace.snapshot())));
  const { suites, leftOut } = await findSuites(project, options);
  if (suites.length === 0) throw new SetupError(`No test command found in ${root}. Pass --test "CMD", or --no-tests.`);
  const report = options.report && path.relative(root, path.resolve(root, options.report));
  if (report?.startsWith('../')) throw new SetupError(`--test-report must name files inside ${root}.`);

  const steps = (await Promise.all(suites.map(({ command, folder }) => stepsOf(command, project, folder)))).flat();
  const watcher = await watchingStep(steps, project);
  if (watcher) {
    throw new SetupError(
      `The test command would never end: \`${watcher.words.join(' ')}\` runs in watch mode. ` +
        'Pass --test "CMD" with a command that runs the tests once.',
    );
  }
  const runners = runnersOf(steps);
  const names = runners.map((runner) => runner.name);
  const build = options.build ?? (await buildOf(suites, project));
  const typed = [build, allOf(suites.map(typedCommand))].filter(Boolean).join(' && ');
  return {
    command: allOf(suites.map(({ folder, command }) => inFolder(folder, command))),
    build,
    steps,
    runners: names,
    selects: !report && runners.length > 0 && runners.every((runner) => runner.selects),
    description: `The tests run with \`${typed}\`${names.length > 0 ? ` (${names.join(', ')})` : ''}.`,
    gaps: leftOut.map(describeGap),
    run: (tree, runOptions) => runSuites({ suites, build, report, project }, tree, runOptions),
  };
}

async function buildOf(suites: readonly DetectedSuite[], root: Project): Promise<string | undefined> {
  const commands: string[] = [];
  for (const { command, folder } of suites) {
    const project = folder === '.' ? root : root.inFolder(folder);
    const build = await detectBuild(await stepsOf(command, project), project);
    if (build) commands.push(inFolder(folder, build));
  }
  return [...new Set(commands)].join(' && ') || undefined;
}

function describeGap({ language, folder }: Detection['leftOut'][number]): string {
  const where = folder === '.' ? '' : ` in ${folder}`;
  return `The ${language} tests${where} are not run, as they do not look set up here. --test can name every suite.`;
}

async function findSuites(project: Project, { command, fallback }: SuiteOptions): Promise<Detection> {
  const plan = command ? { command } : await FIRST_TESTS.find(({ language }) => language === fallback)?.plan(project);
  return plan ? { suites: [{ ...plan, folder: '.' }], leftOut: [] } : detectSuites(project);
}
