import fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installHooks, type DetectedSuite } from '@signoff/ecosystems';
import type { Tree } from '@signoff/workspace';
import { activation, allOf, exportLines, inFolder, searchPaths } from './command-line.js';
import { hookReports, junitReports, merge, relativeText } from './reports.js';
import type { SuiteRun } from './results.js';

export interface RunOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** Runs only these test files where `Suite.selects`, and all of them elsewhere. */
  files?: readonly string[];
  /** Stops at the first failure, where the runner can. */
  bail?: boolean;
  env?: Record<string, string>;
}

export interface RunPlan {
  suites: readonly DetectedSuite[];
  build?: string;
  /** A glob for the JUnit files to read instead of the hooks' reports. */
  report?: string;
}

const MAX_OUTPUT_BYTES = 2_000_000;

/** Builds, then runs every suite with the runners' hooks in place. */
export async function runSuites(
  { suites, build, report }: RunPlan,
  tree: Tree,
  options: RunOptions,
): Promise<SuiteRun> {
  const { root } = tree;
  const { timeoutMs, signal, env, bail } = options;
  const limits = { timeoutMs, signal, env, outputLimit: MAX_OUTPUT_BYTES };
  const activate = exportLines(activation(root));

  const built = build ? await tree.exec(activate + build, limits) : undefined;
  if (built && built.exitCode !== 0) {
    return { ...built, ...merge([], root), output: relativeText(built.output, root), buildFailed: true };
  }

  return withHooksFolder(async (folder) => {
    const files = options.files?.map((file) => path.join(root, file));
    const hooks = await installHooks({ folder, root, files, bail, ownReport: Boolean(report) });
    const variables = exportLines([...suites.flatMap((suite) => searchPaths(suite, root)), ...hooks]);
    const command = allOf(suites.map((suite) => inFolder(suite.folder, suite.command)));
    const ran = await tree.exec(activate + variables + command, { ...limits, writable: [folder] });
    const reports = report ? await junitReports(tree, report, folder) : await hookReports(folder, ran.output);
    return {
      ...ran,
      ...merge(reports, root),
      output: relativeText(ran.output, root),
      durationMs: ran.durationMs + (built?.durationMs ?? 0),
      buildFailed: false,
    };
  });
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
