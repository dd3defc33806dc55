import { mapStrings, redactor, type CheckContext } from '@signoff/core';
import type { Tree, Workspace } from '@signoff/workspace';
import type { SuiteRun } from '../../suites/results.js';
import type { RunOptions, Suite, SuiteOptions } from '../../suites/index.js';
import type { Baseline } from './baseline.js';

export interface TestCheckOptions extends SuiteOptions {
  /** For one run of the suite. By default it follows from the time taken at the start. */
  timeoutSeconds?: number;
  /** Lets the tests that failed at the start go on failing. */
  allowFailing?: boolean;
  /** Globs of the test files and test ids that may change. */
  allowTestChanges?: readonly string[];
}

/** One call of the check. */
export interface Trial extends Pick<CheckContext, 'base' | 'revision' | 'emit'> {
  workspace: Workspace;
  options: TestCheckOptions;
  /** Lends the revision that is being judged. */
  here<T>(use: (place: Tree) => Promise<T>): Promise<T>;
  run(suite: Suite, place: Tree, options?: Pick<RunOptions, 'files' | 'bail'>): Promise<SuiteRun>;
}

function timeLimitMs({ timeoutSeconds }: TestCheckOptions, suite: Suite, baseline?: Baseline): number {
  if (timeoutSeconds !== undefined) return timeoutSeconds * 1000;
  if (!baseline) return 600_000;
  // The start may have had a warm build, and another version of the tree may not.
  if (suite.runners.includes('cargo')) return 600_000 + 5 * baseline.durationMs;
  // A start that never reached its tests says little about how long they take.
  return baseline.whole && baseline.hadTests
    ? 60_000 + 5 * baseline.durationMs
    : Math.min(600_000, 300_000 + 5 * baseline.durationMs);
}

export function openTrial(
  workspace: Workspace,
  options: TestCheckOptions,
  context: CheckContext,
  baseline?: Baseline,
): Trial {
  const { base, revision, emit, signal } = context;
  return {
    workspace,
    options,
    base,
    revision,
    emit,
    here: (use) => (context.current ? use(workspace) : workspace.inVersion(revision, use)),
    async run(suite, place, only) {
      const run = await suite.run(place, { ...only, signal, timeoutMs: timeLimitMs(options, suite, baseline) });
      // Before anything is cut short or stored: half a secret would no longer be recognised.
      return mapStrings(run, redactor(workspace.secrets()));
    },
  };
}
