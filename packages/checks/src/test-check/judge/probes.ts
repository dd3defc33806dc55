import path from 'node:path';
import { plural, type FileChange } from '@signoff/core';
import { isTestSupport } from '@signoff/ecosystems';
import { withTestsOf } from '../originals/inline.js';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus, type SuiteRun } from '../../suites/results.js';
import type { Case } from './case.js';
import { nameSome } from './failures.js';

/** Lines that fail as soon as a file is loaded. Most are well-formed, so that no linter is the one to notice. */
const BREAKS: [files: RegExp, line: string][] = [
  [/\.py$/, 'raise RuntimeError("broken on purpose")'],
  [/(?<!\.d)\.[cm]?[jt]sx?$/, "throw new Error('broken on purpose');"],
  [/\.go$/, 'func init() { panic("broken on purpose") }'],
  [/\.rs$/, 'compile_error!("broken on purpose");'],
  [/\.(rb|php|java|kt|scala|cs|swift|c|cc|cpp|h|hpp|exs?|lua|pl|dart)$/, ') broken on purpose ('],
];

export interface Insight {
  notes: string[];
  metrics?: Record<string, number>;
}

function sourceChanges({ changes, testChanges }: Case): FileChange[] {
  const forTests = new Set(testChanges.filter((change) => change.role !== 'inline').map((change) => change.path));
  return changes.filter(
    (change) => !forTests.has(change.path) && !(change.kind === 'added' && isTestSupport(change.path)),
  );
}

/** Breaks the changed source on purpose. If the tests still pass, they are testing something else. */
export async function probeLoading(probe: Case): Promise<Insight> {
  const { trial, suite, standard, current } = probe;
  const targets = sourceChanges(probe).flatMap(({ path: id, kind }) => {
    const line = BREAKS.find(([files]) => files.test(id))?.[1];
    return line && kind !== 'deleted' && !/\.config\.|^setup\.py$/.test(path.posix.basename(id)) ? [{ id, line }] : [];
  });
  if (targets.length === 0) return { notes: [] };
  trial.emit({ type: 'progress', message: 'Checking that the tests load the changed source' });
  const run = await trial.workspace.inVersion(trial.revision, async (place) => {
    for (const { id, line } of targets) {
      await place.writeFile(id, Buffer.concat([(await place.readFile(id)) ?? Buffer.of(), Buffer.from(`\n${line}\n`)]));
    }
    return trial.run(suite, place, { bail: current.exitCode === 0 });
  });
  const passes = (of: SuiteRun): number => withStatus(of.tests, 'passed').length;
  const failed = withStatus(run.tests, 'failed').some((test) => !standard.excused(test));
  if (failed || run.exitCode !== current.exitCode || passes(run) < passes(current)) return { notes: [] };
  return {
    notes: [`The tests do not load this code: they still pass with ${nameSome(targets, 5)} broken on purpose.`],
  };
}

/** Runs the tests that are new since `before` on the old source, to show how many of them depend on the change. */
export async function probeNewTests(probe: Case, before: readonly TestResult[]): Promise<Insight> {
  const { trial, suite, current, changes, testChanges } = probe;
  const known = new Set(before.map((test) => test.id));
  const added = withStatus(current.tests, 'passed').filter((test) => !known.has(test.id));
  const source = sourceChanges(probe);
  if (added.length === 0 || source.length === 0 || testChanges.length === 0) return { notes: [] };

  trial.emit({ type: 'progress', message: 'Running the new tests on the old source' });
  const files = added.every((test) => test.file) ? [...new Set(added.flatMap((test) => test.file ?? []))] : undefined;
  const run = await trial.workspace.inVersion(trial.base, async (place) => {
    for (const change of changes) {
      const now = await trial.workspace.readAt(trial.revision, change.path);
      const inline = testChanges.find(({ path: file, role }) => file === change.path && role === 'inline');
      if (inline && now) await place.writeFile(change.path, withTestsOf(change.path, now.toString(), inline.oldText));
      else if (!source.includes(change)) await place.writeFile(change.path, now ?? null);
    }
    return trial.run(suite, place, { files });
  });
  const passed = new Set(withStatus(run.tests, 'passed').map((test) => test.id));
  const failing = added.filter((test) => !passed.has(test.id)).length;
  const why =
    failing > 0 && (run.tests.length === 0 || run.tests.some((test) => test.broken))
      ? ' (their files do not load without it)'
      : '';
  return {
    notes: [
      `${failing} of ${plural(added.length, 'new test')} ${failing === 1 ? 'fails' : 'fail'} without the change${why}.`,
    ],
    metrics: { newTests: added.length, newTestsFailingBefore: failing },
  };
}
