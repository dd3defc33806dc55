import path from 'node:path';
import type { FileChange } from '@signoff/core';
import { isTestFile } from '@signoff/ecosystems';
import type { Tree } from '@signoff/workspace';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus, type SuiteRun } from '../../suites/results.js';
import type { Suite } from '../../suites/suite.js';
import type { Baseline } from './baseline.js';
import { faultOf, type Fault, type Standard } from './fault.js';
import type { Trial } from './trial.js';

const SLOW_MS = 20_000;

export interface Attempt {
  run: SuiteRun;
  fault?: Fault;
  /** Tests that failed, then passed with nothing changed. */
  flaky: TestResult[];
}

/**
 * Runs once more if every failure is a `suspect`. The same tests run again in full, because one that fails only
 * after others would pass on its own.
 */
export async function withRerun(
  once: () => Promise<SuiteRun>,
  standard: Standard,
  suspect: (test: TestResult) => boolean,
): Promise<Attempt> {
  const run = await once();
  const fault = faultOf(run, standard);
  const failed = withStatus(run.tests, 'failed').filter((test) => !standard.excused(test));
  if (!fault || run.timedOut || failed.length === 0 || !failed.every((test) => !test.broken && suspect(test)))
    return { run, fault, flaky: [] };
  const again = await once();
  const passed = new Set(withStatus(again.tests, 'passed').map((test) => test.id));
  const flaky = failed.filter((test) => passed.has(test.id));
  return flaky.length > 0 ? { run: again, fault: faultOf(again, standard), flaky } : { run, fault, flaky };
}

/** The test files most likely to fail: those that failed at the start, changed, or are named after changed source. */
export function likelyFiles(baseline: Baseline, changes: readonly FileChange[]): string[] {
  const present = changes.filter((change) => change.kind !== 'deleted').map((change) => change.path);
  const stems = present
    .map((file) => path.posix.parse(file).name.replace(/^_+/, '').toLowerCase())
    .filter((stem) => stem.length > 2);
  const likely = baseline.tests.filter(
    ({ file, status }) =>
      status === 'failed' ||
      stems.some((stem) =>
        path.posix
          .basename(file ?? '')
          .toLowerCase()
          .includes(stem),
      ),
  );
  return [...new Set([...likely.flatMap((test) => test.file ?? []), ...present.filter(isTestFile)])];
}

/** Runs the revision's own tests. Of a slow suite, the likely failures go first, and the rest only if they pass. */
export function runCurrent(
  trial: Trial,
  suite: Suite,
  baseline: Baseline,
  changes: readonly FileChange[],
  standard: Standard,
): Promise<Attempt> {
  const failedAtStart = new Set(withStatus(baseline.tests, 'failed').map((test) => test.id));
  const attempt = (place: Tree, files?: string[]): Promise<Attempt> =>
    withRerun(
      () => trial.run(suite, place, { files }),
      standard,
      (test) => !failedAtStart.has(test.id),
    );

  return trial.here(async (place) => {
    // Cargo goes by modification times, which `mv` and `cp -p` can set back.
    const rust = changes.map((change) => change.path).filter((file) => file.endsWith('.rs'));
    if (rust.length > 0) await place.exec(['touch', '-c', '--', ...rust], { timeoutMs: 60_000 });

    const files = suite.selects && baseline.durationMs > SLOW_MS ? likelyFiles(baseline, changes) : [];
    if (files.length === 0 || files.length * 2 > new Set(baseline.tests.map((test) => test.file)).size)
      return attempt(place);
    const first = await attempt(place, files);
    const failed = withStatus(first.run.tests, 'failed').some((test) => !standard.excused(test));
    if (first.fault && (failed || first.run.timedOut || first.run.buildFailed)) {
      return {
        ...first,
        fault: { ...first.fault, details: `${first.fault.details}\n\nThe rest of the suite runs once these pass.` },
      };
    }
    const all = await attempt(place);
    return { ...all, flaky: [...first.flaky, ...all.flaky] };
  });
}
