// What to say when a revision's own tests fail: whose failure it is, and whether it is new.
import { posix } from 'node:path';
import { type CheckResult, type Finding, clip, escapeRegExp, plural } from '@signoff/core';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus } from '../../suites/results.js';
import type { JudgedRevision } from '../context.js';
import { environmentErrors, failedSuite, withheldNotes } from '../environment/environment-errors.js';
import type { Baseline } from '../results/baseline.js';
import { figuresOf, flakyNotes, nameTests, withoutForeignFrames } from '../results/describe-run.js';
import type { JudgedRun } from '../results/retry.js';
import { failedTests, type RunFailure } from '../results/run-failure.js';

const MAX_LOCATED = 50;
const MAX_MESSAGE_LENGTH = 1000;

export async function ownFailure(
  judged: JudgedRevision,
  { run, flaky }: JudgedRun,
  failure: RunFailure,
): Promise<CheckResult> {
  const { baseline, originalSuite, suite, criteria } = judged;
  const failed = failedTests(run, criteria);
  const errors = await environmentErrors(judged, failedSuite(originalSuite, run, failed));
  if (errors?.explainsAll)
    return { status: 'error', setupError: true, summary: errors.advice, details: failure.details };

  const old = failedAtStart(failed, baseline);
  const fresh = failed.filter((test) => !old.has(test));
  const notes = flakyNotes(flaky);
  const commandFailedBefore =
    failed.length === 0 && baseline.failed && withStatus(baseline.tests, 'failed').length === 0;
  let { summary } = failure;
  if (old.size > 0) {
    summary +=
      fresh.length > 0
        ? ` (${fresh.length} new, ${old.size} failing before the change too)`
        : ' (failing before the change too)';
    if (fresh.length > 0)
      notes.push(`${plural(fresh.length, 'failure')} came with the change: ${nameTests(fresh, 10)}.`);
    notes.push(
      `Failing before the change too: ${nameTests([...old], 10)}. They must pass, unless the user passes --allow-failing.`,
    );
  } else if (commandFailedBefore) {
    notes.push('The test command failed before the change too.');
  }
  if (errors) notes.push(`Some failures come from the set-up, which only the user can change. ${errors.advice}`);
  else if (old.size > 0 || commandFailedBefore) notes.push(...(await withheldNotes(judged)));

  const { score, metrics } = figuresOf(run);
  return {
    status: 'fail',
    summary,
    details: failure.details,
    failedTests: locateFailures([...fresh, ...old]),
    score,
    metrics: { ...metrics, failedBefore: old.size },
    notes: [...notes, suite.description],
  };
}

/** Those of `tests` that failed at the start, or whose file did not even load then. */
function failedAtStart(tests: readonly TestResult[], baseline: Baseline): Set<TestResult> {
  const failed = withStatus(baseline.tests, 'failed');
  const ids = new Set(failed.map(({ id }) => id));
  const unloaded = new Set(failed.flatMap(({ broken, file }) => (broken && file) || []));
  return new Set(tests.filter(({ id, file = '' }) => ids.has(id) || unloaded.has(file)));
}

/** Where tests failed, for tools that mark places in files. */
function locateFailures(tests: readonly TestResult[]): Finding[] {
  return tests.slice(0, MAX_LOCATED).map(({ id, file, message = '' }) => ({
    severity: 'must_fix',
    message: `${id}\n${clip(withoutForeignFrames(message), MAX_MESSAGE_LENGTH)}`.trim(),
    path: file,
    line: file === undefined ? undefined : lineIn(message, file),
  }));
}

/** Stack traces write a place as `file:12`, or as `"file", line 12`. */
function lineIn(message: string, file: string): number | undefined {
  const place = new RegExp(String.raw`(?<![\w-])${escapeRegExp(posix.basename(file))}(?::|", line )(\d+)`);
  const line = place.exec(message)?.[1];
  return line === undefined ? undefined : Number(line);
}
