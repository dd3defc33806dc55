import path from 'node:path';
import { SetupError, type Revision } from '@signoff/core';
import { shellQuote } from '@signoff/core/system';
import type { Tree, Workspace } from '@signoff/workspace';
import { detectBuild } from './detect/build.js';
import { detectCommand, type Detected, type Language } from './detect/detect.js';
import { machineOf } from './detect/machine.js';
import { virtualEnvironment } from './detect/python.js';
import { stepsOf, type Step } from './detect/scripts.js';
import { treeAt } from './detect/tree.js';
import { withHooks } from './hooks.js';
import { hookReports, junitReports, merge, relativeText } from './reports.js';
import type { SuiteRun } from './results.js';
import { RUNNERS } from './runners/index.js';

export interface SuiteOptions {
  /** The test command. By default it is detected. */
  command?: string;
  /** Runs before the tests. By default it is detected where tests load built output. */
  build?: string;
  /** A glob for the JUnit files that the command writes, relative to the workspace. */
  report?: string;
  /** The language whose usual runner to take when the project has no tests yet. */
  fallback?: Language;
}

export interface RunOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Runs only these test files where `Suite.selects`, and all of them elsewhere. */
  files?: readonly string[];
  /** Stops at the first failure, where the runner can. */
  bail?: boolean;
  env?: Record<string, string>;
}

export interface Suite {
  readonly command: string;
  readonly build?: string;
  /** The runners that the command is known to start, such as `pytest` or `node:test`. */
  readonly runners: readonly string[];
  /** A sentence that tells an agent how to run the tests. */
  readonly description: string;
  /** What the command leaves untested, a sentence each. */
  readonly gaps: readonly string[];
  readonly selects: boolean;
  /** The simple commands that `command` leads to. */
  readonly steps: readonly Step[];
  /** Builds, then runs the tests. Rejects only when the signal aborts. */
  run(place: Tree, options: RunOptions): Promise<SuiteRun>;
}

const NO_REPORT = { tests: [], runners: [], complete: true, running: [] };

/** Finds how `revision`, by default the files on disk, is tested. Throws a SetupError when there is no way. */
export async function openSuite(workspace: Workspace, options: SuiteOptions = {}, revision?: Revision): Promise<Suite> {
  const tree = await treeAt(workspace, revision ?? (await workspace.snapshot()));
  const machine = machineOf(workspace);
  const detected: Detected | undefined = options.command
    ? { command: options.command }
    : await detectCommand(tree, machine, options.fallback);
  if (!detected) throw new SetupError(`No test command found in ${workspace.root}. Pass --test "CMD", or --no-tests.`);
  const report = options.report && path.relative(workspace.root, path.resolve(workspace.root, options.report));
  if (report?.startsWith('../')) throw new SetupError(`--test-report must name files inside ${workspace.root}.`);

  const { command, importRoots = [], leftOut = [] } = detected;
  const steps = await stepsOf(command, tree);
  const runners = RUNNERS.filter((runner) =>
    steps.some((step) => !step.builds && runner.command?.test(step.words.join(' '))),
  );
  const build = options.build ?? (await detectBuild(steps, tree, machine));
  const venv = virtualEnvironment(machine);
  const programs = `export PATH="${venv ? `$PWD/${venv}/bin:` : ''}$PATH:$PWD/node_modules/.bin"\n`;
  // The sandbox empties /tmp but for what the environment names, and the compiler may be installed there.
  const tools = { SIGNOFF_TOOL: machine.compiler?.join(path.delimiter) ?? '' };
  const setting = `PYTHONPATH=${importRoots.join(':')}`;
  const imports = importRoots.length === 0 ? '' : steps.length > 1 ? `export ${setting}; ` : `${setting} `;

  return {
    command,
    build,
    steps,
    runners: runners.map((runner) => runner.name),
    selects: !report && runners.length > 0 && runners.every((runner) => runner.selects),
    description: `The tests run with \`${build ? `${build} && ` : ''}${imports}${command}\`${
      runners.length > 0 ? ` (${runners.map((runner) => runner.name).join(', ')})` : ''
    }.`,
    gaps: leftOut.map(
      (language) => `The ${language} tests are not run, as they do not look set up here. --test can name every suite.`,
    ),
    async run(place, { timeoutMs, signal, files, bail, env }) {
      const { root } = place;
      const limits = { timeoutMs, signal, env: { ...tools, ...env }, outputLimit: 2_000_000 };
      const built = build ? await place.exec(programs + build, limits) : undefined;
      if (built && built.exitCode !== 0) {
        return { ...built, ...NO_REPORT, output: relativeText(built.output, root), buildFailed: true };
      }
      const settings = { root, bail, junit: !report, files: files?.map((file) => path.join(root, file)) };
      return withHooks(settings, async ({ folder, prelude }) => {
        const paths = importRoots.map((name) => path.join(root, name)).join(':');
        const pythonPath = paths && `export PYTHONPATH=${shellQuote(paths)}"\${PYTHONPATH:+:$PYTHONPATH}"\n`;
        const ran = await place.exec(programs + pythonPath + prelude + command, { ...limits, writable: [folder] });
        const reports = report ? await junitReports(place, report, folder) : await hookReports(folder, ran.output);
        return {
          ...ran,
          ...merge(reports, root),
          output: relativeText(ran.output, root),
          durationMs: ran.durationMs + (built?.durationMs ?? 0),
          buildFailed: false,
        };
      });
    },
  };
}
