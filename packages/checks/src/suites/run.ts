import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { shellQuote } from '@signoff/core/system';
import {
  installHooks,
  startMeasuring,
  type DetectedSuite,
  type InstalledHooks,
  type Project,
  type WatchedLines,
} from '@signoff/ecosystems';
import type { Tree } from '@signoff/workspace';
import { textOf } from '../change/change.js';
import { activation, allOf, exportLines, searchPaths } from './command-line.js';
import { hookReports, junitReports, merge, relativeText } from './reports.js';
import type { SuiteRun } from './results.js';

export interface RunOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Runs only these test files where `Suite.selects`, and all of them elsewhere. */
  files?: readonly string[];
  /** Runs this test file too, though the command names others, where the runner can. */
  extraFile?: string;
  /** Stops at the first failure, where the runner can. */
  bail?: boolean;
  /** Has the linters in the test command pass at once, where they are known. */
  skipLinters?: boolean;
  env?: Record<string, string>;
  /** Finds out which of these lines run. */
  measure?: WatchedLines;
}

export interface RunPlan {
  suites: readonly DetectedSuite[];
  build?: string;
  /** A glob for the JUnit files to read instead of the hooks' reports. */
  report?: string;
  /** The workspace itself. A copy at another path puts its own in commands. */
  project: Pick<Project, 'root' | 'files' | 'has'>;
}

const MAX_OUTPUT_BYTES = 2_000_000;

/** Builds, then runs every suite with the runners' hooks in place. */
export async function runSuites(plan: RunPlan, tree: Tree, options: RunOptions): Promise<SuiteRun> {
  const { build, report, project } = plan;
  const { root } = tree;
  const { timeoutMs, signal, env, bail, skipLinters, measure } = options;
  const limits = { timeoutMs, signal, env, outputLimit: MAX_OUTPUT_BYTES };
  const activate = exportLines(activation(project.root));

  const built = build ? await tree.exec(activate + build, limits) : undefined;
  if (built && built.exitCode !== 0) {
    return { ...built, ...merge([], root), output: relativeText(built.output, root), buildFailed: true };
  }

  return withHooksFolder(async (folder) => {
    const files = options.files?.map((file) => path.join(root, file));
    const extraFile = options.extraFile && path.join(root, options.extraFile);
    const hooks = await installHooks(
      { folder, root, files, extraFile, bail, skipLinters, ownReport: Boolean(report) },
      project.files,
    );
    const readText = async (file: string): Promise<string> => textOf(await tree.readFile(file));
    const isInRevision = (file: string): boolean => project.has(file);
    const readLinesRun =
      measure && (await startMeasuring({ hooksFolder: folder, root, watched: measure, readText, isInRevision }));
    const ran = await tree.exec(activate + hookedCommand(plan, hooks), { ...limits, writable: [folder] });
    const reports = report ? await junitReports(tree, report, folder) : await hookReports(folder, ran, project.files);
    return {
      ...ran,
      ...merge(reports, root),
      output: relativeText(ran.output, root),
      durationMs: ran.durationMs + (built?.durationMs ?? 0),
      buildFailed: false,
      linesRun: await readLinesRun?.(),
    };
  });
}

/** Each suite runs in a shell of its own, with its folder's environment. The hooks go in front of that. */
function hookedCommand({ suites, project }: RunPlan, { variables, before, after }: InstalledHooks): string {
  const commands = suites.map((suite) => {
    const own = suite.folder === '.' ? [] : activation(path.join(project.root, suite.folder));
    const settings = exportLines([...own, ...searchPaths(suite, project.root), ...variables]);
    return `(\ncd ${shellQuote(`./${suite.folder}`)} || exit\n${settings}${suite.command}\n)`;
  });
  const run = (script: string): string => `sh ${shellQuote(script)}`;
  return [...before.map(run), `( ${allOf(commands)} )`, 'status=$?', ...after.map(run), 'exit $status'].join('\n');
}

/** Lends a fresh folder outside the workspace. The hooks know each other by its name. */
async function withHooksFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await fs.realpath(await fs.mkdtemp(path.join(tmpdir(), 'signoff-hooks-')));
  try {
    return await use(folder);
  } finally {
    await fs.rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
