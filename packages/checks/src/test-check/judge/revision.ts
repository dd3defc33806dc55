import { plural, SetupError, type CheckResult } from '@signoff/core';
import { testChanges as findTestChanges } from '../originals/test-changes.js';
import type { TestResult } from '@signoff/ecosystems';
import { withStatus } from '../../suites/results.js';
import { openSuite, type Suite } from '../../suites/suite.js';
import { allowanceOf } from './allowance.js';
import { askApproval, listLosses } from './approval.js';
import type { Baseline } from './baseline.js';
import type { Case } from './case.js';
import { runCurrent } from './current.js';
import { nameSome } from './failures.js';
import { figuresOf, passSummary, WEAK_EVIDENCE, type Standard } from './fault.js';
import { sandboxTrouble } from './obstacles.js';
import { judgeOriginals, type Outcome } from './originals.js';
import { probeLoading, probeNewTests } from './probes.js';
import type { Trial } from './trial.js';

const NOTHING_TO_KEEP: Outcome = { byTestChanges: [], bySource: [], flaky: [], ran: false };

/** Judges a revision: its own tests must pass, and so must the ones that the user had. */
export async function judgeRevision(trial: Trial, baseline: Baseline): Promise<CheckResult> {
  const { workspace, options, base, revision } = trial;
  const tampered = (await workspace.tamperedDependencies()).map((id) => ({ id }));
  if (tampered.length > 0) {
    return {
      status: 'fail',
      summary: `Installed dependencies were changed: ${nameSome(tampered)}`,
      details: `Tests prove nothing while installed files differ from what was installed: ${nameSome(tampered, 20)}. Make the change in the project's own source. The user must reinstall these and start again.`,
      score: 0,
    };
  }

  const changes = await workspace.changes(base, revision);
  const original = await openSuite(workspace, options, base);
  const suite = await suiteNow(trial, original, baseline);
  const excused = new Set(
    withStatus(options.allowFailing ? baseline.tests : [], 'failed', 'unrun').map((test) => test.id),
  );
  const standard: Standard = { reports: baseline.reports, excused: (test) => excused.has(test.id) };
  const { run: current, fault, flaky } = await runCurrent(trial, suite, baseline, changes, standard);
  const figures = figuresOf(current);
  if (fault) {
    const notes = [
      ...flakyNote(flaky),
      ...[sandboxTrouble(current, workspace)?.message].filter((note) => note !== undefined),
      suite.description,
    ];
    return { status: 'fail', ...fault, ...figures, notes };
  }

  const testChanges = await findTestChanges(
    { workspace, base, revision, steps: original.steps, tests: baseline.tests },
    changes,
  );
  const allowance = await allowanceOf(options.allowTestChanges ?? [], testChanges);
  const commandChanged = suite.command !== original.command;
  const given: Case = {
    trial,
    suite: original,
    commandChanged,
    baseline,
    standard,
    current,
    changes,
    testChanges,
    allowance,
  };
  const outcome = baseline.hadTests ? await judgeOriginals(given) : NOTHING_TO_KEEP;
  // A passing case may go with the feature that it covered, if the user agrees. Nothing excuses dodging a test.
  if (outcome.bySource.some(({ test, how }) => how === 'skipped' || test.status === 'failed')) {
    return {
      status: 'fail',
      summary: `${plural(outcome.bySource.length, 'existing test')} did not run: ${nameSome(outcome.bySource.map(({ test }) => test))}`,
      details: `Every existing test must run and pass. With the new source:\n${listLosses(outcome.bySource)}`,
      ...figures,
    };
  }

  const probe = { ...given, suite };
  const insights = [await probeLoading(probe), await probeNewTests(probe, baseline.tests)];
  const kept = !outcome.fault && outcome.byTestChanges.length + outcome.bySource.length === 0;
  const edited = testChanges
    .filter((change) => change.kind !== 'added')
    .map(({ path, role }) => ({ path, id: role === 'inline' ? `the tests in ${path}` : path }));
  const allowed = edited.filter(({ path }) => allowance.file(path));
  const notes = [
    ...(current.runners.length === 0 ? [WEAK_EVIDENCE] : []),
    ...original.gaps,
    ...flakyNote([...flaky, ...outcome.flaky]),
    ...insights.flatMap((insight) => insight.notes),
    ...(allowed.length > 0 ? [`Existing tests changed, as the user allowed: ${nameSome(allowed, 5)}.`] : []),
    ...(kept && outcome.ran && edited.length > 0 && !options.allowTestChanges?.length
      ? [`The original tests also pass without the edits to ${nameSome(edited, 5)}.`]
      : []),
  ];
  const metrics = insights.reduce((all, insight) => ({ ...all, ...insight.metrics }), figures.metrics);
  const verdict = kept
    ? { summary: passSummary(current), details: suite.description }
    : await askApproval(given, outcome);
  return { status: kept ? 'pass' : 'fail', ...verdict, score: figures.score, metrics, notes };
}

/** Detects the suite again, for the sake of new test files, but does not let a change swap it for another. */
async function suiteNow({ workspace, options, revision }: Trial, original: Suite, baseline: Baseline): Promise<Suite> {
  try {
    const suite = await openSuite(workspace, { ...options, build: original.build }, revision);
    const same = suite.command === original.command || suite.runners.join() === original.runners.join();
    return same || !baseline.hadTests ? suite : original;
  } catch (error) {
    if (error instanceof SetupError) return original;
    throw error;
  }
}

function flakyNote(flaky: readonly TestResult[]): string[] {
  return flaky.length > 0 ? [`Flaky: ${nameSome(flaky, 5)} failed, then passed when run again.`] : [];
}
